import type { ReactElement } from 'react'
import { findForceId } from '@shared/game/lore-commands'
import { loreSchema, type ForceId, type UnitId } from '@shared/model/schemas'
import { TextArea } from '@renderer/ui/TextField'
import { CommandDialog } from '../../common/commands'
import { useTextDraft } from '../../state/drafts'
import { useCampaign } from '../../state/store'
import styles from './lore.module.css'

interface DialogProps {
  force: ForceId
  unit: UnitId | null
  name: string
  lore: string | undefined
  onClose(): void
}

export function LoreDialog({ force, unit, name, lore = '', onClose }: DialogProps): ReactElement {
  const draft = useTextDraft(`lore/${force}/${unit ?? ''}`, lore)
  return (
    <CommandDialog
      title={`Lore of ${name}`}
      size="medium"
      confirm="Save"
      command={{ type: 'setLore', force, unit, text: draft.value }}
      draft={draft}
      onClose={onClose}
    >
      <TextArea
        label="Lore"
        hint="Every player can read it."
        rows={8}
        autoFocus
        schema={loreSchema}
        value={draft.value}
        onChange={draft.setValue}
      />
    </CommandDialog>
  )
}

export function UnitLoreDialog(props: {
  unit: { id: UnitId; name: string; lore?: string }
  onClose(): void
}): ReactElement {
  const { id, name, lore } = props.unit
  return (
    <LoreDialog
      force={findForceId(useCampaign(), id) ?? ''}
      unit={id}
      name={name}
      lore={lore}
      onClose={props.onClose}
    />
  )
}

export function LoreText({ lore }: { lore: string | undefined }): ReactElement | null {
  return lore ? <p className={styles.lore}>{lore}</p> : null
}
