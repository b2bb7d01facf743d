import { useState, type ReactElement } from 'react'
import { Button } from '@renderer/ui/Button'
import { Callout } from '@renderer/ui/Text'
import type { Draft } from '../../state/drafts'

/** Shown when a correction's form opens with a draft, which could be mistaken for the recorded result. */
export function CorrectionDraftNotice({
  hasDraft,
  discard,
}: Pick<Draft<unknown>, 'hasDraft' | 'discard'>): ReactElement | null {
  const [isRestored, setIsRestored] = useState(hasDraft)
  if (!isRestored) return null
  function discardDraft(): void {
    discard()
    setIsRestored(false)
  }
  const action = (
    <Button size="small" onPress={discardDraft}>
      Discard draft
    </Button>
  )
  return <Callout action={action}>This is your earlier draft, not the recorded result.</Callout>
}
