import { useEffect, useRef, type ReactElement } from 'react'
import { getPlayer } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import { getSideLead, formatSideName } from '@shared/rules/battles/battles'
import type { Battle, Outcome } from '@shared/model/turn'
import type { Choice } from '@renderer/ui/choice'
import { Emblem } from '@renderer/ui/Emblem'
import { Row } from '@renderer/ui/Layout'
import { Callout } from '@renderer/ui/Text'
import { NumberField } from '@renderer/ui/TextField'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { restoreLostFocus } from '../../common/keyboard'
import styles from './battles.module.css'
import { getScoreHint, getDraftWinner, type OutcomeDraft } from '../../../../shared/game/result-drafts/outcome-draft'

const ENDING_LABELS: Record<Outcome['ending'], string> = {
  played: 'Played out',
  conceded: 'Conceded',
  retreat: 'Orders to Retreat',
  noVictors: 'No Victors',
  escalated: 'Escalating Stakes',
}

interface Props {
  campaign: Campaign
  battle: Battle
  /** The available endings, each with its disabled reason or null. */
  endings: Partial<Record<Outcome['ending'], string | null>>
  value: OutcomeDraft
  onChange(value: OutcomeDraft): void
}

/** Edits a game's ending, winner and scores. */
export function OutcomeEditor({ campaign, battle, endings, value, onChange }: Props): ReactElement {
  const { ending } = value
  const sides = battle.sides.map((side, index) => ({
    id: String(index),
    label: formatSideName(campaign, side),
    icon: <Emblem player={getPlayer(campaign, getSideLead(side))} size={18} />,
  }))
  const availableEndings = (Object.keys(ENDING_LABELS) as Outcome['ending'][]).filter((id) => id in endings)
  const drawChoices: Choice[] =
    ending === 'played'
      ? [{ id: 'draw', label: battle.kind === 'scenario' && sides.length !== 2 ? 'Nobody' : 'Draw' }]
      : []
  const setScore = (side: number, score: number | null): void =>
    onChange({ ...value, scores: value.scores.with(side, score) })
  const hint = getScoreHint(
    value,
    sides.map(({ label }) => label),
  )
  const root = useRef<HTMLDivElement>(null)
  useEffect(() => restoreLostFocus(root.current?.querySelector<HTMLElement>('[aria-label=Winner] input')), [])

  return (
    <div ref={root}>
      <Row wrap gap={12} align="start">
        {availableEndings.some((id) => id !== ending) && (
          <SegmentedControl
            label="How it ended"
            className={styles.choices}
            options={availableEndings.map((id) => ({ id, label: ENDING_LABELS[id], disabled: endings[id] }))}
            value={ending}
            onChange={(id) => onChange({ ...value, ending: id })}
          />
        )}
        {(ending === 'played' || ending === 'conceded') && (
          <SegmentedControl
            label="Winner"
            className={styles.choices}
            options={[...sides, ...drawChoices]}
            value={getDraftWinner(value)?.toString() ?? null}
            onChange={(id) => onChange({ ...value, winner: id === 'draw' ? id : Number(id) })}
          />
        )}
        {ending === 'retreat' && (
          <SegmentedControl
            label="Who retreated"
            className={styles.choices}
            options={sides}
            value={value.retreater?.toString() ?? null}
            onChange={(id) => onChange({ ...value, retreater: Number(id) })}
          />
        )}
        <Row wrap gap={12} align="start">
          {sides.map(
            ({ id, label }, side) =>
              !(ending === 'retreat' && side === value.retreater) && (
                <NumberField
                  key={id}
                  className={styles.score}
                  label={`Score of ${label}`}
                  placeholder="Optional"
                  max={9999}
                  value={value.scores[side] ?? null}
                  onChange={(score) => setScore(side, score)}
                  onClear={() => setScore(side, null)}
                />
              ),
          )}
        </Row>
      </Row>
      {hint && (
        <div role="status" className={styles.scoreHint}>
          <Callout tone="accent">{hint}</Callout>
        </div>
      )}
    </div>
  )
}
