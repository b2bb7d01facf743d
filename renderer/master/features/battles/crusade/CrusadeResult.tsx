import { useCallback, type ReactElement, type ReactNode } from 'react'
import { getCommandError } from '@shared/game/reducer'
import { getRowText } from '@shared/model/settings/definition'
import type { Campaign } from '@shared/model/campaign'
import type { PlayerId } from '@shared/model/schemas'
import { getEscalationError, getRetreatError } from '@shared/rules/crusade/battle-options'
import { getGame } from '@shared/rules/crusade/games'
import { TABLE_RULES } from '@shared/rules/crusade/tables'
import { getBattlePlayers, formatSideName } from '@shared/rules/battles/battles'
import { describeOutcome } from '@shared/rules/battles/results'
import type { Battle, Outcome } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Card, Grid, Row, Stack } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import { MAIN_BUTTON_PROPS } from '../../side-panel/primary-button'
import { CorrectionDraftNotice } from '../CorrectionDraftNotice'
import { OutcomeEditor } from '../OutcomeEditor'
import { useCrusadeResultDraft } from '../useResultDrafts'
import { BonusFields } from './BonusFields'
import {
  buildResultCommand,
  getDraftAgendas,
  getDraftBonuses,
  isPlayerRetreating,
  getParticipatingUnits,
  EMPTY_FORCE_DRAFT,
  type ForceDraft,
  type CrusadeResultCommand,
  type ResultDraft,
} from '../../../../../shared/game/result-drafts/crusade-result-draft'
import type { ExtraColumns } from './UnitResultRow'
import { ForceResultCard } from './ForceResult'
import styles from './game.module.css'

const AGENDA_COLUMN_WIDTH = 120

const ENDING_HINTS: Partial<Record<Outcome['ending'], string>> = {
  retreat:
    'Tick “Left behind” for each unit that was on the table when the order was given and did not get away, destroyed or not. With none, it is a draw.',
  noVictors: 'A draw. Each unit still on the table rolls its armour save next: enter 3 for a 3+, or 7 for none.',
  escalated: 'Settled as a draw for now. Note what is left of each survivor: it starts the escalation that way.',
}

interface Props {
  /** The state before the result; a past state during a correction. */
  campaign: Campaign
  battle: Battle
  initial?: CrusadeResultCommand
  action?: string
  /** Returns true if the command was applied. */
  onSubmit(command: CrusadeResultCommand): unknown
  /** Replaces the default rendering of the validation error. */
  renderError?(command: CrusadeResultCommand, onRecorded: () => void): ReactNode
}

/** The result form for all sides and endings. It reads the campaign only from `props`. */
export function CrusadeResultForm(props: Props): ReactElement {
  const { campaign, battle, initial, action = 'Record result', onSubmit, renderError } = props
  const resultDraft = useCrusadeResultDraft(campaign, battle, initial)
  const { value: draft, setValue: setDraft, removeFromStorage } = resultDraft
  const updateDraft = (changes: Partial<ResultDraft>): void => setDraft({ ...draft, ...changes })
  const changeForce = useCallback(
    (player: PlayerId, change: (force: ForceDraft) => Partial<ForceDraft>) =>
      setDraft((before) => {
        const force = before.forces[player] ?? EMPTY_FORCE_DRAFT
        return { ...before, forces: { ...before.forces, [player]: { ...force, ...change(force) } } }
      }),
    [setDraft],
  )

  const { ending } = draft.outcome
  const countsForForces = battle.countsFor.forces
  const players = countsForForces ? getBattlePlayers(battle) : []
  const getForceDraft = (player: PlayerId): ForceDraft => draft.forces[player] ?? EMPTY_FORCE_DRAFT
  const retreatingPlayers = players.filter((player) => isPlayerRetreating(battle, player, draft.outcome))
  const hasUnmusteredRetreat = retreatingPlayers.some(
    (player) => getParticipatingUnits(campaign, battle, player, getForceDraft(player)).length === 0,
  )
  const commonExtraColumns: ExtraColumns =
    ending === 'noVictors' ? 'saves' : ending === 'escalated' ? 'survivors' : null
  // The selected ending stays listed, because a draft may predate the change of its switch.
  const isEndingOffered = (id: typeof ending, isRuleOn: boolean): boolean => isRuleOn || id === ending
  const { usesRetreat, usesNoVictors, usesEscalation } = campaign.settings
  const twoSidedEndings = battle.sides.length === 2 && {
    conceded: null,
    ...(isEndingOffered('retreat', usesRetreat) && { retreat: getRetreatError(campaign, battle) }),
  }
  const result = buildResultCommand(campaign, battle, draft)
  const command = typeof result === 'string' ? null : result
  const errorMessage = command ? getCommandError(campaign, command) : String(result)
  const names = battle.sides.map((side) => formatSideName(campaign, side))
  const bonuses = getDraftBonuses(campaign, battle, draft)
  const agendaCount = Math.max(
    0,
    ...players.map((player) => getDraftAgendas(campaign, battle, player, getForceDraft(player)).length),
  )
  const agendaColumnsWidth = AGENDA_COLUMN_WIDTH * Math.max(0, agendaCount - 1)
  const formatBonusTitle = (game: number): string =>
    battle.games.length === 1
      ? 'Victor bonus'
      : `Victor bonus of ${getGame(campaign, battle, game).mission || `battle ${game + 1}`}`

  return (
    <Stack>
      {initial && <CorrectionDraftNotice {...resultDraft} />}
      <Card gap={12}>
        <OutcomeEditor
          campaign={campaign}
          battle={battle}
          endings={
            countsForForces
              ? {
                  played: null,
                  ...twoSidedEndings,
                  ...(isEndingOffered('noVictors', usesNoVictors) && { noVictors: null }),
                  ...(isEndingOffered('escalated', usesEscalation) && {
                    escalated: getEscalationError(campaign, battle),
                  }),
                }
              : { played: null, conceded: null }
          }
          value={draft.outcome}
          onChange={(outcome) => updateDraft({ outcome })}
        />
        {ending === 'retreat' && <MutedText>{getRowText(campaign, TABLE_RULES.retreat)}</MutedText>}
        {ENDING_HINTS[ending] && <MutedText>{ENDING_HINTS[ending]}</MutedText>}
        {hasUnmusteredRetreat && (
          <Checkbox
            label="Every unit got away"
            value={draft.allAway}
            onChange={(allAway) => updateDraft({ allAway })}
          />
        )}
      </Card>
      <Grid min={(commonExtraColumns ? 600 : retreatingPlayers.length > 0 ? 500 : 420) + agendaColumnsWidth}>
        {players.map((player) => (
          <ForceResultCard
            key={player}
            campaign={campaign}
            battle={battle}
            player={player}
            value={getForceDraft(player)}
            extra={retreatingPlayers.includes(player) ? 'caught' : commonExtraColumns}
            onChange={changeForce}
          />
        ))}
      </Grid>
      {countsForForces && command && command.outcome.winner !== null && (
        <Card>
          {bonuses.map((bonus, game) => (
            <BonusFields
              key={game}
              title={formatBonusTitle(game)}
              value={bonus}
              onChange={(updatedBonus) =>
                updateDraft({ bonuses: bonuses.with(game, updatedBonus), hasEditedBonuses: true })
              }
            />
          ))}
        </Card>
      )}
      {command && errorMessage && renderError?.(command, removeFromStorage)}
      <Row gap={14} className={styles.bar}>
        <Button
          {...MAIN_BUTTON_PROPS}
          disabledReason={errorMessage}
          onPress={() => command && onSubmit(command) === true && removeFromStorage()}
        >
          {action}
        </Button>
        <MutedText>
          {command && (renderError || !errorMessage) ? `${describeOutcome(command.outcome, names)}.` : errorMessage}
        </MutedText>
      </Row>
    </Stack>
  )
}
