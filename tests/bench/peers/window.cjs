// A bare Electron app: one window on the named page, and as many more as asked for.
const { app, BrowserWindow, Menu } = require('electron')
const { join } = require('node:path')

Menu.setApplicationMenu(null)
app.whenReady().then(() => {
  const page = app.commandLine.getSwitchValue('page')
  const sizes = [
    { width: 1440, height: 900 },
    { width: 1280, height: 720 },
  ]
  for (const size of sizes.slice(0, Number(app.commandLine.getSwitchValue('windows') || 1))) {
    new BrowserWindow(size).loadFile(join(__dirname, 'out', `${page}.html`))
  }
})
