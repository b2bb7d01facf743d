import { Plus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { z } from 'zod'
import type { CommandOf } from '@shared/game/commands'
import { getCommandError } from '@shared/game/reducer'
import { createBackstoryOptions } from '@shared/rules/crusade/prompt-options'
import { hasKeyword, canGainXp, splitKeywords } from '@shared/rules/crusade/keywords'
import {
  NO_STORIED_PAST_MESSAGE,
  getRequisitionPrice,
  getBackstoryError,
  getPaymentError,
} from '@shared/rules/crusade/requisition-costs'
import { MAX_XP, unitDetailsSchema, type CrusadeForce, type UnitDetails } from '@shared/model/crusade'
import { createUnitDetails, getForceUnits } from '@shared/rules/crusade/units'
import { getUniqueName } from '@shared/util/collections'
import { Button } from '@renderer/ui/Button'
import { Card, Row } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { NumberField } from '@renderer/ui/TextField'
import { createRandomId } from '../../../state/ids'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { NONE_ID } from '../../../common/choices'
import { DatasheetPicker } from '../../catalogues/DatasheetPicker'
import { useForceCatalogue } from '../../catalogues/hooks'
import styles from './forces.module.css'
import { CommandErrorCallout } from './ValidationMessage'
import { parseUnitDraft, createUnitDraft, UnitFields } from './UnitFields'
import { hasCampaignDraft, useDraft, type Draft } from '../../../state/drafts'

/** The next unit starts with the same keywords, except these. */
const NON_INHERITED_KEYWORDS = ['Character', 'Epic Hero', 'Officio Assassinorum', 'Titanic']

/** Checks types, not ranges: an out-of-range number is restored as typed and refused by the form. */
const unitFormSchema = z.object({
  id: z.string(),
  draft: unitDetailsSchema.extend({
    name: z.string(),
    datasheet: z.string(),
    points: z.number().default(0),
    models: z.number().default(1),
    keywords: z.string(),
  }),
  xp: z.number().nullable().default(null),
  backstory: z.string(),
  hasSubmitFailed: z.boolean(),
})
type UnitFormState = z.infer<typeof unitFormSchema>

function createUnitFormState(keywords: string): UnitFormState {
  const inheritedKeywords = splitKeywords(keywords).filter((keyword) => !NON_INHERITED_KEYWORDS.includes(keyword))
  return {
    id: createRandomId(),
    draft: createUnitDraft({ ...createUnitDetails(''), keywords: inheritedKeywords }),
    xp: null,
    backstory: NONE_ID,
    hasSubmitFailed: false,
  }
}

interface UnitFormDraft extends Draft<UnitFormState> {
  /** Discards the draft, and starts the next unit with the inherited ones of `keywords`. */
  reset(keywords: string): void
}

/** Whether `force` has a half-typed unit. It subscribes to nothing, so typing does not render the caller. */
export function hasUnitFormDraft(force: CrusadeForce): boolean {
  return hasCampaignDraft(`new-unit/${force.id}`, unitFormSchema)
}

function useUnitFormDraft(force: CrusadeForce): UnitFormDraft {
  const [initialValue, setInitialValue] = useState(() => createUnitFormState(''))
  const draft = useDraft({ field: `new-unit/${force.id}`, schema: unitFormSchema, initialValue })
  function reset(keywords: string): void {
    draft.discard()
    setInitialValue(createUnitFormState(keywords))
  }
  return { ...draft, reset }
}

interface Props {
  force: CrusadeForce
  autoFocus: boolean
  onAdded(): void
  onClose(): void
}

/** Enter adds the unit and refocuses the name field. */
export function AddCrusadeUnitsForm({ force, autoFocus, onAdded, onClose }: Props): ReactElement {
  const campaign = useCampaign()
  const { value: formState, setValue: setFormState, reset, discard } = useUnitFormDraft(force)
  const updateForm = (changes: Partial<UnitFormState>): void => setFormState({ ...formState, ...changes })
  const hasCatalogue = useForceCatalogue(force.id) !== null
  const details = parseUnitDraft(formState.draft)
  const isEpicHero = hasKeyword(details, 'Epic Hero')
  const command: CommandOf<'addCrusadeUnit'> = {
    type: 'addCrusadeUnit',
    force: force.id,
    unit: formState.id,
    details,
    ...(formState.xp !== null && canGainXp(details) && { past: { xp: formState.xp, askHonours: true } }),
    ...(campaign.settings.usesBackstory &&
      formState.backstory !== NONE_ID &&
      !isEpicHero && { backstory: formState.backstory }),
  }

  function resetForm(): void {
    reset(formState.draft.keywords)
    onAdded()
  }

  function applyCatalogueDetails(picked: Partial<UnitDetails>): void {
    const { draft } = formState
    const hasOwnName = draft.name.trim() !== '' && draft.name.replace(/ \d+$/, '') !== draft.datasheet
    const isNameTaken = (name: string): boolean => getForceUnits(force).some((unit) => unit.name === name)
    const name = picked.datasheet && !hasOwnName ? getUniqueName(picked.datasheet, ' ', isNameTaken) : draft.name
    updateForm({ draft: createUnitDraft({ ...details, ...picked, name }) })
  }

  function closeForm(): void {
    discard()
    onClose()
  }

  const backstories = createBackstoryOptions(campaign)
  const backstoryError =
    backstories.length === 0
      ? NO_STORIED_PAST_MESSAGE
      : (getBackstoryError(details) ?? getPaymentError(campaign, 'backstory', force))

  return (
    <form
      aria-label="Add units"
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        if (getCommandError(campaign, command)) updateForm({ hasSubmitFailed: true })
        else if (dispatchCommands(command)) resetForm()
      }}
    >
      <Card key={formState.id} className={styles.adding}>
        <DatasheetPicker force={force} value={details} autoFocus={autoFocus} onPick={applyCatalogueDetails} />
        <UnitFields
          value={formState.draft}
          onChange={(draft) => updateForm({ draft })}
          autoFocus={autoFocus && !hasCatalogue}
        />
        <Row wrap gap={12} align="start">
          {campaign.settings.usesBackstory && (
            <Select
              className={styles.backstory}
              label={`Backstory Trait (${getRequisitionPrice(campaign, 'backstory', force).cost} RP)`}
              options={[{ id: NONE_ID, label: 'None' }, ...backstories]}
              value={formState.backstory}
              disabledReason={backstoryError}
              onChange={(backstory) => updateForm({ backstory })}
            />
          )}
          {canGainXp(details) && (
            <NumberField
              label="XP it already has"
              placeholder="0"
              max={MAX_XP}
              value={formState.xp}
              onChange={(xp) => updateForm({ xp })}
              onClear={() => updateForm({ xp: null })}
            />
          )}
          <Row className={styles.submit}>
            <Button variant="quiet" onPress={closeForm}>
              Done
            </Button>
            <Button variant="primary" type="submit" icon={Plus}>
              Add unit
            </Button>
          </Row>
        </Row>
        <CommandErrorCallout command={formState.hasSubmitFailed ? command : null} onDone={resetForm} />
      </Card>
    </form>
  )
}
