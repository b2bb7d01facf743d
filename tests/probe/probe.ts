import { ValidationError } from '@shared/util/errors'
import { probeCampaign } from './campaign'
import { probeCatalogue } from './catalogue'
import { probeOpeningFigures } from './opening-figures'
import { probeOrders } from './orders'
import { probePositions } from './positions'
import { probeRoster } from './roster'

const PROBES: Record<string, (...files: string[]) => unknown> = {
  campaign: probeCampaign,
  catalogue: probeCatalogue,
  positions: probePositions,
  opening: probeOpeningFigures,
  orders: probeOrders,
  roster: probeRoster,
}

async function runProbe([kind = '', ...files]: string[]): Promise<void> {
  try {
    const probe = PROBES[kind]
    if (!probe) throw new ValidationError(`Usage: npm run -s probe -- ${Object.keys(PROBES).join('|')} FILE…`)
    console.log(JSON.stringify(await probe(...files)))
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}

void runProbe(process.argv.slice(2))
