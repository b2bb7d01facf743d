#!/usr/bin/env node
import { launchApp } from './electron.mjs'

launchApp(process.argv.slice(2))
