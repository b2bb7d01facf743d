import type { ReactElement } from 'react'
import { createMalacusTemplate, type CampaignTemplate } from '@shared/game/create-campaign'
import { formatTemplateContents } from '@shared/formats/hexmap/contents'
import { SHARE_EXTENSION } from '@shared/formats/hexmap/write'
import { validateImportSize } from '@shared/formats/input/file'
import { Button } from '@renderer/ui/Button'
import { DropZone } from '@renderer/ui/DropZone'
import { Callout } from '@renderer/ui/Text'
import { getValidationMessage } from './error-message'
import { createEmptyTemplate, getTemplateSource, setTemplateSource } from './map-sources'

interface Props {
  value: CampaignTemplate
  onChange(value: CampaignTemplate): void
}

export function SharedFilePicker({ value, onChange }: Props): ReactElement {
  const source = getTemplateSource(value)
  const name = source?.kind === 'file' && source.name
  const errorMessage = source?.kind === 'file' && source.error
  const setErrorMessage = (error: string): void => onChange(createEmptyTemplate({ kind: 'file', error }))

  async function readTemplateFile(file: File): Promise<void> {
    try {
      validateImportSize(file.size)
      const bytes = await file.arrayBuffer().catch(() => null)
      if (!bytes) return setErrorMessage(`${file.name} could not be opened. Choose a ${SHARE_EXTENSION} file.`)
      const { parseSharedMap } = await import('@shared/formats/hexmap/read')
      onChange(setTemplateSource(parseSharedMap(new Uint8Array(bytes)), { kind: 'file', name: file.name }))
    } catch (error) {
      setErrorMessage(`${file.name} was not read. ${getValidationMessage(error)}`)
    }
  }

  return (
    <>
      <DropZone accept={[SHARE_EXTENSION]} onFiles={([file]) => file && void readTemplateFile(file)}>
        Drop a {SHARE_EXTENSION} file here
      </DropZone>
      <div role="alert">{errorMessage && <Callout tone="bad">{errorMessage}</Callout>}</div>
      {errorMessage && (
        <Button size="small" onPress={() => onChange(createMalacusTemplate())}>
          Go on without the file
        </Button>
      )}
      {name && (
        <Callout tone="good">
          {name} brings {formatTemplateContents(value)}.
        </Callout>
      )}
    </>
  )
}
