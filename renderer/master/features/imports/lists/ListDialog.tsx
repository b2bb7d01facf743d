import { useState, type ReactElement } from 'react'
import type { ForceId } from '@shared/model/schemas'
import type { ArmyList } from '@shared/formats/army-list/army-list'
import { completeList } from '@shared/formats/catalogue/complete-list'
import { findForceCatalogue } from '@shared/formats/catalogue/reprice'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { DropZone } from '@renderer/ui/DropZone'
import { Callout } from '@renderer/ui/Text'
import { TextArea } from '@renderer/ui/TextField'
import { useCatalogueSet } from '../../../state/catalogues'
import { useTextDraft } from '../../../state/drafts'
import { useCampaign, usePublicView } from '../../../state/store'
import { tryParseAsync, type ParseResult } from '@shared/util/parse-result'
import { readFileBytes, createDropHandlers } from '../sources'
import { ListPreview } from './ListPreview'
import { readList } from './read-list'

interface Props {
  force: ForceId
  onClose(): void
}

export function ListDialog({ force, onClose }: Props): ReactElement {
  const title = `Army list for ${usePublicView().forces.find(({ id }) => id === force)?.name ?? 'this force'}`
  const { value: text, setValue: setText, discard } = useTextDraft(`army-list/${force}`)
  const campaign = useCampaign()
  const catalogueSet = useCatalogueSet()
  const [list, setList] = useState<ArmyList | null>(null)
  const [errorMessage, setErrorMessage] = useState<string | null>(null)
  if (list)
    return <ListPreview {...{ title, force, list, onClose }} onImported={discard} onBack={() => setList(null)} />

  function discardAndClose(): void {
    discard()
    onClose()
  }

  function applyCatalogue(parsedList: ArmyList): ArmyList {
    if (!catalogueSet || !hasCrusadeForces(campaign)) return parsedList
    const catalogue = findForceCatalogue(
      catalogueSet,
      campaign,
      force,
      parsedList.units.map(({ datasheet }) => datasheet),
    )
    return catalogue ? completeList(parsedList, catalogue) : parsedList
  }

  async function readSource(source: ParseResult<string | Uint8Array>, fileName?: string): Promise<void> {
    const { value, refusal } = source.value === undefined ? source : await tryParseAsync(() => readList(source.value))
    setList(value ? applyCatalogue(value) : null)
    setErrorMessage(refusal && fileName ? `${fileName}: ${refusal}` : (refusal ?? null))
  }

  async function readFile([file]: File[]): Promise<void> {
    if (file) await readSource(await readFileBytes(file), file.name)
  }

  return (
    <Dialog
      title={title}
      size="medium"
      onClose={onClose}
      onSubmit={() => void readSource({ value: text })}
      footer={
        <>
          <Button onPress={discardAndClose}>Cancel</Button>
          <Button
            type="submit"
            variant="primary"
            disabledReason={text.trim() ? null : 'Paste a list, or choose a file.'}
          >
            Preview
          </Button>
        </>
      }
    >
      <DropZone
        accept={['.ros', '.rosz', '.json', '.txt', '.zip', '.xlsx', '.csv', '.tsv', '.md']}
        onFiles={(files) => void readFile(files)}
      >
        Drop a BattleScribe or New Recruit file (.ros, .rosz, .json, .txt) or a table (.xlsx, .csv, .md)
      </DropZone>
      <div {...createDropHandlers((files) => void readFile(files))}>
        <TextArea
          label="Or paste the list"
          hint="From the official app or another list builder, or cells from a spreadsheet with their header row. Nothing changes until you have seen the preview."
          rows={10}
          autoFocus
          value={text}
          onChange={setText}
        />
      </div>
      {errorMessage && (
        <Callout tone="bad">
          <span role="alert">{errorMessage}</span>
        </Callout>
      )}
    </Dialog>
  )
}
