import { Plus } from 'lucide-react'
import { useState, type FormEvent, type ReactElement } from 'react'
import { z } from 'zod'
import { classicDetailsSchema } from '@shared/model/classic'
import type { ForceId } from '@shared/model/schemas'
import { createClassicDetails } from '@shared/rules/classic/units'
import { Button } from '@renderer/ui/Button'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { createRandomId } from '../../../state/ids'
import { dispatchCommands } from '../../../state/store'
import { useDraft } from '../../../state/drafts'
import styles from './classic.module.css'

const draftSchema = classicDetailsSchema.extend({ name: z.string(), points: z.number().default(0) })

/** Enter adds the unit and refocuses the name field. */
export function AddClassicUnitForm({ force }: { force: ForceId }): ReactElement {
  const [initialValue] = useState(() => createClassicDetails(''))
  const {
    value: details,
    setValue: setDetails,
    discard,
  } = useDraft({ field: `new-unit/${force}`, schema: draftSchema, initialValue })

  function addUnit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (dispatchCommands({ type: 'addClassicUnit', force, unit: createRandomId(), details })) discard()
    event.currentTarget.querySelector('input')?.focus()
  }

  return (
    <form className={styles.add} aria-label="Add a unit" onSubmit={addUnit}>
      <TextField
        label="New unit"
        placeholder="Name"
        className={styles.name}
        value={details.name}
        onChange={(name) => setDetails({ ...details, name })}
      />
      <NumberField
        label="Points"
        step={5}
        className={styles.points}
        value={details.points}
        onChange={(points) => setDetails({ ...details, points })}
      />
      <div className={styles.alignedRow}>
        <Checkbox
          label="Character"
          value={details.character}
          onChange={(character) => setDetails({ ...details, character })}
        />
      </div>
      <Button type="submit" icon={Plus}>
        Add unit
      </Button>
    </form>
  )
}
