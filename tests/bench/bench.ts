// npm run -s bench [-- part… --write --quick --baseline FILE]
import { readFileSync, writeFileSync } from 'node:fs'
import { cpus, loadavg, platform } from 'node:os'
import { format } from 'prettier'
import * as campaigns from './campaigns'
import { measureCatalogueImport } from './catalogues'
import { measureCommand } from './command'
import { measureDragAndMemory } from './drag'
import { measureAutomaticDraft, measureInbox, measurePictures, measureUpgrade } from './features'
import { OPTIONS } from './options'
import { measurePainting } from './painting'
import { measurePlayerApp } from './player-app'
import { measureRendering } from './rendering'
import { formatResults, getKeyRatios, readBaseline } from './report'
import { BenchmarkResults } from './results'
import { measureSave } from './save'
import { measureStartup } from './startup'
import { measureUserActions } from './user-actions'
import { runWithPeer } from './windows'

const REPORT_PATH = 'docs/performance.md'

function memoize<Value>(createValue: () => Value) {
  let value: Value | undefined
  return () => (value ??= createValue())
}

const getClubCampaign = memoize(campaigns.createClubCampaign)
const getLargeCampaign = OPTIONS.quick ? getClubCampaign : memoize(campaigns.createLargeCampaign)
const getMaxSizeCampaign = memoize(campaigns.createMaxSizeCampaign)

const PARTS: Record<string, (results: BenchmarkResults) => Promise<void>> = {
  command: (results) => measureCommand(results, getMaxSizeCampaign()),
  draw: (results) => measureRendering(results, getMaxSizeCampaign()),
  start: (results) => measureStartup(results, getClubCampaign()),
  drag: (results) => measureDragAndMemory(results, getLargeCampaign()),
  save: (results) => measureSave(results, getLargeCampaign()),
  catalogue: (results) => measureCatalogueImport(results, getClubCampaign()),
  club: (results) => measureUserActions(results, 'Club', getClubCampaign()),
  large: (results) => measureUserActions(results, 'Large', getLargeCampaign()),
  upgrade: measureUpgrade,
  inbox: (results) => measureInbox(results, campaigns.truncateAtLastBattles(getLargeCampaign())),
  player: (results) => measurePlayerApp(results, campaigns.truncateAtLastBattles(getLargeCampaign())),
  pictures: (results) => measurePictures(results, campaigns.truncateAtLastBattles(getClubCampaign())),
  draft: (results) => measureAutomaticDraft(results, getMaxSizeCampaign().first),
  painting: measurePainting,
}

async function main() {
  const partNames = OPTIONS.partNames.length > 0 ? OPTIONS.partNames : Object.keys(PARTS)
  const unknownName = partNames.find((name) => !Object.hasOwn(PARTS, name))
  if (unknownName) throw new Error(`Unknown part ${unknownName}. Expected one of: ${Object.keys(PARTS).join(', ')}.`)
  if (OPTIONS.write && OPTIONS.quick) throw new Error('--write cannot be used with --quick, whose sizes are reduced.')
  const baseline = OPTIONS.baseline ? readBaseline(OPTIONS.baseline) : undefined
  const loadAverage = loadavg()[0]!.toFixed(1)
  const electronVersion = await runWithPeer(['--page=bare'], (app) => app.evaluate(() => process.versions.electron))

  const results = new BenchmarkResults()
  for (const partName of partNames) {
    console.error(`Measuring ${partName}, at ${Math.round(process.uptime())} s…`)
    await results.runStep(partName, () => PARTS[partName]!(results))
  }

  const report = await format(
    [
      `Measured on ${platform()} with ${cpus().length} cores (${cpus()[0]!.model.trim()}) and Electron ${electronVersion}. The load average before the run was ${loadAverage}, and the run took ${Math.round(process.uptime())} s.`,
      OPTIONS.quick ? '**With `--quick`, sizes and sample counts are reduced, so these are not real figures.**' : '',
      formatResults(results, baseline),
    ].join('\n\n'),
    { parser: 'markdown' },
  )
  if (OPTIONS.write) {
    writeFileSync(
      REPORT_PATH,
      readFileSync(REPORT_PATH, 'utf8').replace(/(?<=## Figures\n\n)[^]*?(?=\n## )/, () => report),
    )
  }
  console.log(report)
  console.log(JSON.stringify(getKeyRatios(results)))
  if (results.failedStepNames.length > 0) process.exitCode = 1
}

void main()
