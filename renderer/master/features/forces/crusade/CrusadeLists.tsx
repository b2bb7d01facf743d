import { Pencil, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { PlainCommand } from '@shared/game/commands'
import { noteSchema } from '@shared/model/schemas'
import { sortByOrder } from '@shared/util/collections'
import { HONOUR_KINDS, formatCrusadePoints } from '@shared/rules/crusade/honours'
import { honourKindSchema, type Honour } from '@shared/model/crusade'
import { Button, IconButton } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Section, Stack } from '@renderer/ui/Layout'
import { NumberField, TextArea, TextField } from '@renderer/ui/TextField'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { useTextDraft } from '../../../state/drafts'
import { createRandomId } from '../../../state/ids'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { KhanStatusSection } from './Khan'
import { ValidatedCommandDialog } from './ValidationMessage'

const LIST_LABELS = {
  storiedPast: {
    title: 'Storied Past',
    entry: 'Backstory Trait',
    add: 'Add a Backstory Trait',
    detail: 'The Backstory Traits that a unit can buy as it joins a force. None are built in, so add your own.',
  },
  ownHonours: {
    title: 'Your own honours',
    entry: 'Honour',
    add: 'Add an honour',
    detail: 'Offered beside the tables whenever a unit gains a Battle Honour.',
  },
}
type CustomListKey = keyof typeof LIST_LABELS

interface CustomListEntry {
  id: string
  name: string
  text: string
  crusadePoints: number
  kind?: Honour['kind']
  keyword?: string
}

function EntryDialog({
  list,
  initial,
  onClose,
}: {
  list: CustomListKey
  initial: CustomListEntry
  onClose(): void
}): ReactElement {
  const [entry, setEntry] = useState(initial)
  const updateEntry = (changes: Partial<CustomListEntry>): void => setEntry({ ...entry, ...changes })
  const { id, name, crusadePoints, kind = 'trait', keyword = '' } = entry
  // A new entry has a different `id` each time the dialog opens.
  const textDraft = useTextDraft(`${list}/${initial.name ? id : 'new'}`, initial.text)
  const text = textDraft.value
  const command: PlainCommand =
    list === 'storiedPast'
      ? { type: 'setBackstory', entry: id, details: { name, text, crusadePoints } }
      : { type: 'setOwnHonour', entry: id, details: { name, text, crusadePoints, kind, keyword } }
  return (
    <ValidatedCommandDialog
      title={LIST_LABELS[list].entry}
      confirm="Save"
      draft={textDraft}
      command={name.trim() ? command : 'Give it a name.'}
      onClose={onClose}
    >
      <TextField label="Name" autoFocus value={name} onChange={(value) => updateEntry({ name: value })} />
      <TextArea label="Effect" rows={2} schema={noteSchema} value={text} onChange={textDraft.setValue} />
      <NumberField
        label="Crusade points"
        min={-20}
        max={20}
        value={crusadePoints}
        onChange={(value) => updateEntry({ crusadePoints: value })}
      />
      {list === 'ownHonours' && (
        <>
          <SegmentedControl
            label="Kind"
            options={honourKindSchema.options.map((each) => ({ id: each, label: HONOUR_KINDS[each] }))}
            value={kind}
            onChange={(value) => updateEntry({ kind: value })}
          />
          <TextField
            label="Only for units with the keyword"
            placeholder="Any unit"
            value={keyword}
            onChange={(value) => updateEntry({ keyword: value })}
          />
        </>
      )}
    </ValidatedCommandDialog>
  )
}

function ListSection({ list }: { list: CustomListKey }): ReactElement {
  const entries = sortByOrder<CustomListEntry & { order: number }>(useCampaign().crusade[list])
  const [open, setOpen] = useState<CustomListEntry | null>(null)
  const { title, detail, add } = LIST_LABELS[list]
  const actions = (
    <Button
      size="small"
      icon={Plus}
      onPress={() => setOpen({ id: createRandomId(), name: '', text: '', crusadePoints: 1 })}
    >
      {add}
    </Button>
  )
  return (
    <Section title={title} detail={detail} actions={actions}>
      {entries.map((entry) => (
        <ListItem
          key={entry.id}
          title={entry.name}
          detail={[entry.kind && HONOUR_KINDS[entry.kind], entry.keyword, entry.text].filter(Boolean).join(' · ')}
          aside={formatCrusadePoints(entry.crusadePoints)}
          actions={
            <>
              <IconButton icon={Pencil} size="small" label={`Edit ${entry.name}`} onPress={() => setOpen(entry)} />
              <IconButton
                icon={Trash2}
                size="small"
                label={`Remove ${entry.name}`}
                onPress={() => dispatchCommands({ type: 'removeListEntry', list, entry: entry.id })}
              />
            </>
          }
        />
      ))}
      {open && <EntryDialog list={list} initial={open} onClose={() => setOpen(null)} />}
    </Section>
  )
}

/** Editors for the Crusade lists and rules that the master defines. */
export function CrusadeLists(): ReactElement {
  return (
    <Stack gap={24}>
      {useCampaign().settings.usesBackstory && <ListSection list="storiedPast" />}
      <ListSection list="ownHonours" />
      <KhanStatusSection />
    </Stack>
  )
}
