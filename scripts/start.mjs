import { ensureBuild } from './build.mjs'
import { launchApp } from './electron.mjs'

ensureBuild()
launchApp(process.argv.slice(2))
