import { readCatalogueSet } from '@shared/formats/catalogue/read'
import { unzipSourceFiles, type SourceFile } from '@shared/formats/catalogue/source-files'
import type { History } from '@shared/history/history'
import { XMLParser } from 'fast-xml-parser'
import { readFileSync } from 'node:fs'
import { expect } from '../support/e2e/app-driver'
import { openScreen } from '../support/e2e/controls'
import { createCatalogueZip } from './generated-catalogues'
import { measureFileInput } from './gestures'
import { getSampleCount } from './options'
import type { BenchmarkResults } from './results'
import { measureDuration, measureMedians, type MeasurementPair } from './statistics'
import { runWithApp, waitForTerrain } from './windows'

const FACTION_COUNT = 30

function parseFiles(sources: SourceFile[]) {
  for (const file of unzipSourceFiles(sources)) {
    const text = new TextDecoder().decode(file.bytes)
    if (file.path.endsWith('.json')) JSON.parse(text)
    else new XMLParser({ ignoreAttributes: false }).parse(text)
  }
}

/** Uses the BSData zip at the path `CATALOGUE_ZIP`, or else a generated one. */
export async function measureCatalogueImport(results: BenchmarkResults, history: History) {
  const { CATALOGUE_ZIP } = process.env
  const bytes = CATALOGUE_ZIP ? readFileSync(CATALOGUE_ZIP) : createCatalogueZip(getSampleCount(FACTION_COUNT))
  const sources = [{ path: 'data.zip', bytes }]
  results.comparisons.catalogueVsParse = (await measureMedians(
    getSampleCount(5),
    () => measureDuration(() => JSON.stringify(readCatalogueSet(sources))),
    () => measureDuration(() => parseFiles(sources)),
  )) as MeasurementPair

  await runWithApp(async (app) => {
    const page = await app.openCampaign(history)
    await waitForTerrain(page)
    await openScreen(page, 'Settings', 'Catalogues')
    const durationMs = await measureFileInput(page.locator('input[type=file][accept]'), 'data.zip', bytes)
    await expect(page.getByText(/^\d+ factions/)).toBeVisible()
    results.features[`Catalogues: import ${CATALOGUE_ZIP ? 'a downloaded' : 'the generated'} zip, club`] = durationMs
  })
}
