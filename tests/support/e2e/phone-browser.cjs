// A bare Electron that plays the phones' browser. The driver opens its windows.
const { app } = require('electron')

app.on('window-all-closed', () => {})
