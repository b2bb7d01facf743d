import { Plus, Star } from 'lucide-react'
import { memo, type ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import type { UnitId } from '@shared/model/schemas'
import { getMarkError } from '@shared/rules/crusade/xp-awards'
import { canGainXp } from '@shared/rules/crusade/keywords'
import { previewBattleXp } from '@shared/rules/crusade/xp-preview'
import type { CrusadeUnit } from '@shared/model/crusade'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import type { UnitResultInput } from '../../../../../shared/game/result-drafts/crusade-result-draft'
import styles from './game.module.css'
import type { ChosenAgenda } from '@shared/model/agendas'

/** The additional columns for an ending. */
export type ExtraColumns = 'caught' | 'saves' | 'survivors' | null

export const EXTRA_HEADINGS = {
  caught: ['Left behind'],
  saves: ['In reserve', 'Save'],
  survivors: ['Models left', 'Wounds left'],
}

interface Props {
  campaign: Campaign
  unit: CrusadeUnit
  input: UnitResultInput | undefined
  marked: boolean
  extra: ExtraColumns
  agendas: readonly ChosenAgenda[]
  /** Whether the table has the column for typed agenda XP. */
  hasTypedXp: boolean
  /** The starting model count, or null at full strength. */
  models: number | null
  wounds: string
  onInputChange(unit: UnitId, changes: UnitResultInput): void
  onMark(unit: UnitId, marked: boolean): void
}

function CounterField({
  label,
  value = 0,
  onChange,
}: {
  label: string
  value?: number
  onChange(value: number): void
}): ReactElement {
  return (
    <div className={styles.counter}>
      <NumberField
        hideLabel
        label={label}
        max={99}
        value={value === 0 ? null : value}
        onChange={onChange}
        onClear={() => onChange(0)}
      />
      {/* Not a tab stop: the arrow keys do the same in the field. */}
      <button
        {...REPEATABLE_PROPS}
        type="button"
        tabIndex={-1}
        aria-label={`One more: ${label}`}
        onClick={() => onChange(Math.min(99, (value || 0) + 1))}
      >
        <Plus size={14} aria-hidden />
      </button>
    </div>
  )
}

function XpGain({ campaign, unit, input = {}, marked, extra, agendas }: Props): ReactElement | null {
  const preview = previewBattleXp(campaign, unit, input, extra === 'saves' ? 'noVictors' : 'played', marked, agendas)
  if (!preview) return null
  const { gain, gainIfDestroyed, newRankName } = preview
  return (
    <small>
      +{gain} XP{gainIfDestroyed < gain && ` (+${gainIfDestroyed} if its save fails)`}
      {newRankName && <span className={styles.blessed}> · {newRankName}</span>}
    </small>
  )
}

function UnitResultRowContent(props: Props): ReactElement {
  const { unit, input = {}, marked, extra, onInputChange, onMark } = props
  const updateInput = (changes: UnitResultInput): void => onInputChange(unit.id, changes)
  const renderCheckbox = (key: 'destroyed' | 'caught' | 'reserve', labelSuffix: string): ReactElement => (
    <Checkbox
      hideLabel
      label={`${unit.name} ${labelSuffix}`}
      value={input[key] ?? false}
      onChange={(on) => updateInput({ [key]: on })}
    />
  )
  const alive = !input.destroyed
  const markError = getMarkError(unit)
  return (
    <tr data-destroyed={input.destroyed || undefined}>
      <th scope="row">
        <span>{unit.name}</span>
        <XpGain {...props} />
      </th>
      <td>{renderCheckbox('destroyed', 'destroyed')}</td>
      {extra === 'caught' && <td>{renderCheckbox('caught', 'left behind')}</td>}
      {extra === 'saves' && (
        <>
          <td>{alive && renderCheckbox('reserve', 'in reserve')}</td>
          <td>
            {alive && !input.reserve && (
              <NumberField
                className={styles.narrowField}
                hideLabel
                label={`Save of ${unit.name}`}
                min={2}
                max={7}
                value={input.save ?? unit.save}
                onChange={(save) => updateInput({ save })}
              />
            )}
          </td>
        </>
      )}
      {extra === 'survivors' && (
        <>
          <td>
            {alive && (
              <NumberField
                className={styles.narrowField}
                hideLabel
                label={`Models left in ${unit.name}`}
                min={1}
                max={unit.models}
                value={input.models ?? props.models ?? unit.models}
                onChange={(models) => updateInput({ models })}
              />
            )}
          </td>
          <td>
            {alive && (
              <TextField
                className={styles.wounds}
                hideLabel
                label={`Wounds left in ${unit.name}`}
                placeholder="All"
                value={input.wounds ?? props.wounds}
                onChange={(wounds) => updateInput({ wounds })}
              />
            )}
          </td>
        </>
      )}
      <td>
        <CounterField
          label={`Kills of ${unit.name}`}
          value={input.kills}
          onChange={(kills) => updateInput({ kills })}
        />
      </td>
      {props.agendas.map(({ id, name, tracker }) => (
        <td key={id}>
          {(canGainXp(unit) || tracker !== null) && (
            <CounterField
              label={`${name} of ${unit.name}`}
              value={input.tallies?.[id]}
              onChange={(markCount) => updateInput({ tallies: { ...input.tallies, [id]: markCount } })}
            />
          )}
        </td>
      ))}
      {props.hasTypedXp && (
        <td>
          {canGainXp(unit) && (
            <CounterField
              label={`Agenda XP of ${unit.name}`}
              value={input.agenda}
              onChange={(agenda) => updateInput({ agenda })}
            />
          )}
        </td>
      )}
      <td>
        {canGainXp(unit) && (
          <button
            type="button"
            className={styles.star}
            aria-label={`${unit.name} Marked for Greatness`}
            aria-pressed={marked}
            aria-disabled={markError !== null}
            title={markError ?? 'Marked for Greatness'}
            onClick={() => (marked || !markError) && onMark(unit.id, !marked)}
          >
            <Star size={19} aria-hidden />
          </button>
        )}
      </td>
    </tr>
  )
}

/** Memoised so that a keystroke renders only its own row. */
export const UnitResultRow = memo(UnitResultRowContent)
