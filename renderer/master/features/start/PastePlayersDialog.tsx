import { useState, type ReactElement } from 'react'
import { readPlayerList } from '@shared/formats/opening-figures/player-list'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { TextArea } from '@renderer/ui/TextField'
import { tryParse } from '@shared/util/parse-result'
import type { CampaignForm } from './campaign-draft'
import { convertPlayerList } from './form-teams'

interface Props {
  onChange(changes: Partial<CampaignForm>): void
  onClose(): void
}

export function PastePlayersDialog({ onChange, onClose }: Props): ReactElement {
  const [text, setText] = useState('')
  const [errorMessage, setErrorMessage] = useState<string | null>(null)

  function applyList(): void {
    const result = tryParse(() => convertPlayerList(readPlayerList(text)))
    if (!result.value) return setErrorMessage(result.refusal)
    onChange(result.value)
    onClose()
  }

  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" type="submit">
        Use these players
      </Button>
    </>
  )
  return (
    <Dialog title="Paste a list of players" size="medium" footer={footer} onSubmit={applyList} onClose={onClose}>
      <TextArea
        label="One player on each line"
        hint="A name is enough. After it, with commas: who plays it, the codex and the team. Or paste cells with a header row, such as Player and Team. The list replaces the form’s players."
        rows={10}
        autoFocus
        value={text}
        error={errorMessage}
        onChange={setText}
      />
    </Dialog>
  )
}
