import { Newspaper, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { z } from 'zod'
import { gazetteTextSchema, MAX_MENTIONS, mentionSchema, type Mention } from '@shared/model/gazette'
import { labelSchema } from '@shared/model/schemas'
import { sortByOrder } from '@shared/util/collections'
import type { PublicView } from '@shared/views/public/types'
import { proposeHeadline } from '@shared/views/reports/headlines'
import { getMentions } from '@shared/views/reports/mentions'
import { Button, IconButton } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Row, Section } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { TextField } from '@renderer/ui/TextField'
import { useDraft } from '../../state/drafts'
import { dispatchCommands } from '../../state/store'
import styles from './reports.module.css'

const NO_UNIT_ID = ':none'
const draftSchema = z.object({
  headline: z.string().nullable(),
  mentions: z.array(mentionSchema.extend({ title: z.string(), text: z.string() })).nullable(),
})

interface MentionFieldsProps {
  view: PublicView
  mention: Mention
  index: number
  onChange(mention: Mention): void
  onRemove(): void
}

function MentionFields({ view, mention, index, onChange, onRemove }: MentionFieldsProps): ReactElement {
  const forceUnits = view.forces.flatMap(({ player, units }) => (player === mention.player ? units : []))
  // A unit that has been lost is in no force.
  const unitNames = new Map([...forceUnits, ...(mention.unit ? [mention.unit] : [])].map(({ id, name }) => [id, name]))
  const selectUnit = (id: string): void => {
    const name = unitNames.get(id)
    onChange({ ...mention, unit: name === undefined ? null : { id, name } })
  }
  return (
    <div className={styles.mention} role="group" aria-label={`Award ${index + 1}`}>
      <TextField
        label="Award"
        schema={labelSchema}
        value={mention.title}
        onChange={(title) => onChange({ ...mention, title })}
      />
      <Select
        label="Player"
        options={sortByOrder(view.players).map(({ id, name }) => ({ id, label: name }))}
        value={mention.player}
        onChange={(player) => onChange({ ...mention, player, unit: null })}
      />
      <Select
        label="Unit"
        options={[{ id: NO_UNIT_ID, label: 'No unit' }, ...[...unitNames].map(([id, label]) => ({ id, label }))]}
        value={mention.unit?.id ?? NO_UNIT_ID}
        onChange={selectUnit}
      />
      <IconButton icon={Trash2} label="Remove this award" onPress={onRemove} />
      <TextField
        label="Reason"
        hideLabel
        placeholder="What it is for"
        schema={gazetteTextSchema}
        value={mention.text}
        onChange={(text) => onChange({ ...mention, text })}
      />
    </div>
  )
}

export function HeadlineButton({ view }: { view: PublicView }): ReactElement {
  const [isOpen, setIsOpen] = useState(false)
  const { turn, gazette } = view
  const draft = useDraft({ field: `gazette/${turn}`, base: gazette, schema: draftSchema, initialValue: gazette })
  const proposedHeadline = proposeHeadline(view)
  const mentions = getMentions({ ...view, gazette: draft.value })
  const [firstPlayer] = sortByOrder(view.players)
  const setMentions = (newMentions: Mention[]): void => draft.setValue({ ...draft.value, mentions: newMentions })

  function discardAndClose(): void {
    draft.discard()
    setIsOpen(false)
  }

  function saveEdits(): void {
    const text = draft.value.headline?.trim() ?? ''
    const edits = { ...draft.value, headline: text === '' || text === proposedHeadline ? null : text }
    if (dispatchCommands({ type: 'editGazette', turn, edits })) discardAndClose()
  }

  return (
    <>
      <Button icon={Newspaper} onPress={() => setIsOpen(true)}>
        Headline and awards
      </Button>
      {isOpen && (
        <Dialog
          title={`The headline and awards of turn ${turn}`}
          size="medium"
          onClose={() => setIsOpen(false)}
          onSubmit={saveEdits}
          footer={
            <>
              <Button onPress={() => draft.setValue({ headline: null, mentions: null })}>Use the proposals</Button>
              <Button onPress={discardAndClose}>Cancel</Button>
              <Button variant="primary" type="submit">
                Save
              </Button>
            </>
          }
        >
          <TextField
            label="Headline"
            hint="Until you change them, the headline and the awards follow the turn’s events."
            autoFocus
            schema={gazetteTextSchema}
            placeholder={proposedHeadline}
            value={draft.value.headline ?? proposedHeadline}
            onChange={(headline) => draft.setValue({ ...draft.value, headline })}
          />
          <Section title="Mentioned in dispatches">
            {mentions.map((mention, index) => (
              <MentionFields
                key={index}
                {...{ view, mention, index }}
                onChange={(changed) => setMentions(mentions.with(index, changed))}
                onRemove={() => setMentions(mentions.toSpliced(index, 1))}
              />
            ))}
            {firstPlayer && mentions.length < MAX_MENTIONS && (
              <Row>
                <Button
                  icon={Plus}
                  onPress={() =>
                    setMentions([...mentions, { title: '', player: firstPlayer.id, unit: null, text: '' }])
                  }
                >
                  Add an award
                </Button>
              </Row>
            )}
          </Section>
        </Dialog>
      )}
    </>
  )
}
