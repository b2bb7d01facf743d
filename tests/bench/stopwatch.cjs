// Runs an Electron app's main script, and prints the time at which its page has painted.
const { app, ipcMain, session } = require('electron')
const { join } = require('node:path')

void app.whenReady().then(() => {
  session.defaultSession.registerPreloadScript({ type: 'frame', filePath: join(__dirname, 'stopwatch-page.cjs') })
})
ipcMain.on('painted', (_, at) => {
  console.log(`painted ${at}`)
  // Long enough for the app to finish its own start-up work, as it would in use.
  setTimeout(() => app.quit(), 1000)
})
require(app.commandLine.getSwitchValue('main'))
