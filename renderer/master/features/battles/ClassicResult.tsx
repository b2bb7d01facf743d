import type { ReactElement } from 'react'
import { createDecree } from '@shared/game/commands'
import { getPlayerName } from '@shared/model/players'
import { getCommandError } from '@shared/game/reducer'
import {
  buildClassicResultCommand,
  getFallenCharacterIds,
  type ClassicResultCommand,
} from '@shared/game/result-drafts/classic-result-draft'
import type { Campaign } from '@shared/model/campaign'
import { getBattleCharacters } from '@shared/rules/classic/results'
import { getBattlePlayers } from '@shared/rules/battles/battles'
import type { Battle } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Card, Grid, Row, Section } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import { MAIN_BUTTON_PROPS } from '../side-panel/primary-button'
import { CorrectionDraftNotice } from './CorrectionDraftNotice'
import { OutcomeEditor } from './OutcomeEditor'
import { useClassicResultDraft } from './useResultDrafts'

interface Props {
  /** The state before the result; a past state during a correction. */
  campaign: Campaign
  battle: Battle
  initial?: ClassicResultCommand
  action?: string
  /** True if the result is recorded by decree, which skips legality checks. */
  decreed?: boolean
  /** Returns true if the command was applied. */
  onSubmit(command: ClassicResultCommand): unknown
}

export function ClassicResultForm({
  campaign,
  battle,
  initial,
  action = 'Record result',
  decreed,
  onSubmit,
}: Props): ReactElement {
  const resultDraft = useClassicResultDraft(battle, initial)
  const { outcome: draft, fallen: checkedUnitIds } = resultDraft.value
  const setDraft = (outcome: typeof draft): void => resultDraft.setValue({ outcome, fallen: checkedUnitIds })
  const setCheckedUnitIds = (fallen: typeof checkedUnitIds): void => resultDraft.setValue({ outcome: draft, fallen })
  const rosters = (battle.countsFor.forces ? getBattlePlayers(battle) : []).map((player) => ({
    player,
    characters: getBattleCharacters(campaign, battle, player),
  }))
  const fallen = getFallenCharacterIds(campaign, battle, resultDraft.value)
  const result = buildClassicResultCommand(campaign, battle, resultDraft.value)
  const command = typeof result === 'string' ? null : result

  return (
    <Card gap={16}>
      {initial && <CorrectionDraftNotice {...resultDraft} />}
      <OutcomeEditor
        campaign={campaign}
        battle={battle}
        endings={{ played: null, conceded: null }}
        value={draft}
        onChange={setDraft}
      />
      <Grid>
        {rosters.map(({ player, characters }) => (
          <Section key={player} level={3} title={`Fallen characters of ${getPlayerName(campaign, player)}`}>
            {characters.length === 0 && <MutedText small>No character fights for them.</MutedText>}
            {characters.map(({ id, name }) => (
              <Checkbox
                key={id}
                label={name}
                value={fallen.includes(id)}
                onChange={(hasFallen) =>
                  setCheckedUnitIds(hasFallen ? [...fallen, id] : fallen.filter((other) => other !== id))
                }
              />
            ))}
          </Section>
        ))}
      </Grid>
      <Row>
        <Button
          {...MAIN_BUTTON_PROPS}
          disabledReason={
            command
              ? getCommandError(campaign, decreed ? createDecree('As before.', command) : command)
              : String(result)
          }
          onPress={() => command && onSubmit(command) === true && resultDraft.removeFromStorage()}
        >
          {action}
        </Button>
      </Row>
    </Card>
  )
}
