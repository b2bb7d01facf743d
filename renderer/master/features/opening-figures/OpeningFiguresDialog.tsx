import { useState, type ReactElement } from 'react'
import type { ImportSource } from '@shared/formats/input/file'
import { buildOpeningCommands, usesOpeningPoints } from '@shared/formats/opening-figures/commands'
import { readOpeningTables } from '@shared/formats/opening-figures/read'
import { getCommandError } from '@shared/game/reducer'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { assertNoError } from '@shared/util/errors'
import { formatCount, formatList } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { DropZone } from '@renderer/ui/DropZone'
import { Callout } from '@renderer/ui/Text'
import { TextArea } from '@renderer/ui/TextField'
import { useTextDraft } from '../../state/drafts'
import { createRandomId } from '../../state/ids'
import { dispatchCommands, getCurrentHistory, useCampaign } from '../../state/store'
import { tryParseAsync, type ParseResult } from '@shared/util/parse-result'
import { readFileBytes } from '../imports/sources'
import { PlayerGrid } from './PlayerGrid'
import { UnitGrid } from './UnitGrid'
import styles from './opening-figures.module.css'

/** Imports `source` as one undo step, and returns a summary. */
async function importTables(source: ImportSource): Promise<string> {
  const tables = await readOpeningTables(source)
  const { campaign } = getCurrentHistory()
  const commands = buildOpeningCommands(campaign, tables, createRandomId)
  assertNoError(getCommandError(campaign, commands))
  dispatchCommands(commands, 'importing opening figures')
  const { players, units, ignoredColumns } = tables
  const counts = [formatCount(players.length, 'player'), formatCount(units.length, 'unit')]
  const ignoresPoints = !usesOpeningPoints(campaign) && players.some(({ points }) => points !== undefined)
  return [
    `Imported ${formatList(counts.filter((count) => !count.startsWith('0')))}.`,
    ignoredColumns.length > 0 && `Not read: ${formatList(ignoredColumns)}.`,
    ignoresPoints &&
      'The players’ points were left out, since victories or hexes give the score. Settings, Scoring changes that.',
  ]
    .filter(Boolean)
    .join(' ')
}

export function OpeningFiguresDialog({ onClose }: { onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const draft = useTextDraft('opening-figures')
  const [result, setResult] = useState<ParseResult<string> | null>(null)

  async function importText(): Promise<boolean> {
    const textResult = await tryParseAsync(() => importTables(draft.value))
    setResult(textResult)
    if (textResult.value) draft.discard()
    return Boolean(textResult.value)
  }

  /** Imports any pasted text first, and stays open if that fails. */
  async function finishImport(): Promise<void> {
    if (!draft.value.trim() || (await importText())) onClose()
  }

  async function importFile([file]: File[]): Promise<void> {
    if (!file) return
    const bytes = await readFileBytes(file)
    const fileResult = bytes.value ? await tryParseAsync(() => importTables(bytes.value)) : bytes
    setResult(fileResult.refusal ? { refusal: `${file.name}: ${fileResult.refusal}` } : fileResult)
  }

  const footer = (
    <Button variant="primary" onPress={() => void finishImport()}>
      {draft.value.trim() ? 'Import and close' : 'Done'}
    </Button>
  )
  return (
    <Dialog title={`Opening figures, as turn ${campaign.turn} begins`} size="large" footer={footer} onClose={onClose}>
      <div className={styles.sources}>
        <TextArea
          label="Paste a table with its header row"
          hint="Players: Player, RP, Supply Limit, Record, Points. Units: Player, Unit, Points, XP, Kills, Honours, Scars."
          rows={2}
          autoFocus
          value={draft.value}
          onChange={draft.setValue}
        />
        <Button disabledReason={draft.value.trim() ? null : 'Paste a table first.'} onPress={() => void importText()}>
          Import
        </Button>
        <DropZone accept={['.xlsx', '.csv', '.tsv']} onFiles={(files) => void importFile(files)}>
          Or drop an .xlsx or .csv file
        </DropZone>
      </div>
      {result && (
        <Callout tone={result.refusal ? 'bad' : 'good'}>
          <span role="alert">{result.refusal ?? result.value}</span>
        </Callout>
      )}
      <PlayerGrid />
      {hasCrusadeForces(campaign) && <UnitGrid />}
    </Dialog>
  )
}
