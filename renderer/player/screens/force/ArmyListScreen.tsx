import { useMemo, useState, type ReactElement } from 'react'
import {
  DEFAULT_IMPORT_CHOICES,
  getImportError,
  planImport,
  type ImportPlan,
  type PlannedUnit,
} from '@shared/formats/army-list/import-plan/plan'
import type { UnitChoice } from '@shared/formats/army-list/import-plan/resolve-unit'
import { readPlainArmyList } from '@shared/formats/army-list/read'
import { isPlayerAction } from '@shared/formats/submission/actions'
import type { RecordedAnswer, SubmissionContent } from '@shared/formats/submission/schema'
import { catchRefusal } from '@shared/history/correction/edits'
import { LIMITS } from '@shared/model/limits'
import type { ForceId } from '@shared/model/schemas'
import { findUnitType, replaceUnitType, UNIT_TYPES, type UnitType } from '@shared/rules/crusade/unit-type'
import { ValidationError } from '@shared/util/errors'
import { formatCount } from '@shared/util/text-format'
import { createNamedOptions } from '../../forms/action-form'
import { AnswerSteps } from '../../prompts/AnswerSteps'
import { useDraft } from '../../state/drafts'
import { createRandomId } from '../../state/outbox'
import { usePlayerState } from '../../state/player-state'
import { Button, Choices, Section, TextLines } from '../../ui/controls'
import { SelectField, TextField } from '../../ui/fields'
import { Screen } from '../../ui/Screen'
import { SendButton } from '../../ui/SendButton'
import { useWalkthrough } from '../../ui/useWalkthrough'

const STATUS_LABELS: Record<PlannedUnit['status'], string> = {
  new: 'New',
  changed: 'Changed',
  same: 'Unchanged',
  leftOut: 'Left out',
  refused: 'Refused',
}

interface UnitProps {
  planned: PlannedUnit
  choice: UnitChoice
  onChange(choice: UnitChoice): void
}

function ListedUnitCard({ planned, choice, onChange }: UnitProps): ReactElement {
  const { unit, status, problem, changes, remarks, question, open } = planned
  return (
    <div role="group" aria-label={unit.name} className="card" data-open={question !== null}>
      <p className="spread">
        <strong>{unit.name}</strong> <span data-tone={problem ? 'bad' : 'accent'}>{STATUS_LABELS[status]}</span>
      </p>
      <TextLines
        lines={[`${formatCount(unit.points, 'point')}, ${formatCount(unit.models, 'model')}`, ...changes, ...remarks]}
      />
      {problem && <p data-tone="bad">{problem}</p>}
      {question && (
        <>
          <p>Is this a unit that you already have?</p>
          <Choices
            label="In the force as"
            options={[...createNamedOptions([question.unit]), { id: '', label: 'A new unit' }]}
            selectedIds={[]}
            onSelect={(id) => onChange({ ...choice, match: id || null })}
          />
        </>
      )}
      {(open.includes('unitType') || choice.keywords) && (
        <SelectField
          label="Type"
          options={UNIT_TYPES.map((id) => ({ id, label: id }))}
          value={findUnitType(unit) ?? ''}
          onChange={(type) => onChange({ ...choice, keywords: replaceUnitType(unit, type as UnitType) })}
        />
      )}
      {status !== 'same' && (
        <Button isPressed={choice.leftOut ?? false} onPress={() => onChange({ ...choice, leftOut: !choice.leftOut })}>
          Leave it out
        </Button>
      )}
    </div>
  )
}

function buildRosterContent(plan: ImportPlan): SubmissionContent | string {
  if (plan.units.some(({ question }) => question)) return 'Answer the questions above.'
  const actions = plan.commands.filter((command) => isPlayerAction('roster', command))
  if (actions.length < plan.commands.length) return 'Only the master can import this list.'
  return getImportError(plan) ?? { kind: 'roster', actions }
}

export function ArmyListScreen({ forceId }: { forceId: ForceId }): ReactElement {
  const { forceCampaign: campaign } = usePlayerState()
  const [initialId] = useState(() => createRandomId().slice(0, 12))
  const draft = useDraft(`army-list/${forceId}`, {
    text: '',
    batchId: initialId,
    units: DEFAULT_IMPORT_CHOICES.units,
    answers: [] as RecordedAnswer[],
  })
  const { text, batchId, units, answers } = draft.value
  const result = useMemo(() => {
    if (text.trim() === '') return new ValidationError('Paste a list first.')
    return catchRefusal(() => {
      const list = readPlainArmyList(text)
      return {
        list,
        plan: planImport(
          campaign,
          forceId,
          list,
          { ...DEFAULT_IMPORT_CHOICES, units },
          (index) => `u${batchId}-${index}`,
        ),
      }
    })
  }, [campaign, forceId, text, units, batchId])
  const { submission, steps } = useWalkthrough(
    campaign,
    result instanceof ValidationError ? result.message : buildRosterContent(result.plan),
    answers,
  )
  return (
    <Screen
      subtitle="Army list"
      footer={
        <SendButton
          kind="roster"
          submission={submission}
          title="Army list"
          nextRoute={{ screen: 'force' }}
          onSent={draft.discard}
        />
      }
    >
      <TextField
        label="Paste your list"
        placeholder="From the official app or another list builder"
        maxLength={LIMITS.importBytes}
        value={text}
        onChange={(next) => draft.update({ text: next, units: {} })}
      />
      {!(result instanceof ValidationError) && (
        <Section title={formatCount(result.plan.units.length, 'unit')}>
          {result.list.otherGame && <p data-tone="bad">This looks like a list for {result.list.otherGame}.</p>}
          {result.list.unparsedLines.map(({ lineNumber, text: line }) => (
            <p key={lineNumber} data-tone="bad">
              Line {lineNumber} was not understood: {line}
            </p>
          ))}
          {result.plan.units.map((planned, index) => (
            <ListedUnitCard
              key={index}
              planned={planned}
              choice={units[index] ?? {}}
              onChange={(choice) => draft.update({ units: { ...units, [index]: choice } })}
            />
          ))}
          {result.plan.unlisted.length > 0 && (
            <p className="muted">Units that are not on the list stay in your force.</p>
          )}
          <AnswerSteps steps={steps} answers={answers} onChange={(next) => draft.update({ answers: next })} />
        </Section>
      )}
    </Screen>
  )
}
