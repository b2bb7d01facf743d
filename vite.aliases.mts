import { resolve } from 'node:path'

export const alias = { '@shared': resolve('shared'), '@renderer': resolve('renderer'), '@assets': resolve('assets') }
