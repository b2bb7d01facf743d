import { formatISO } from 'date-fns/formatISO'
import { useState, type ReactElement } from 'react'
import { getForceRules } from '@shared/game/presets'
import { formatBattleTitle, getDefaultBattlePoints, getOpenBattles } from '@shared/rules/battles/battles'
import { findPlannedBattle, getDefaultCountsFor } from '@shared/rules/battles/extra-games'
import { usesSites } from '@shared/rules/battles/sites'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Callout } from '@renderer/ui/Text'
import { useCommandError } from '../../common/commands'
import { dispatchCommands, getCurrentHistory, useCampaign } from '../../state/store'
import { ExtraGameFields, type ExtraGameCommand } from './ExtraGameFields'
import { openBrief, openResultEntry } from './result-entry-state'

/** Adds an extra game and opens its result form, or its brief if it is still to be played. */
export function ExtraGameDialog({ onClose }: { onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const [command, setCommand] = useState<ExtraGameCommand>(() => ({
    type: 'addExtraGame',
    sides: [],
    countsFor: getDefaultCountsFor(campaign),
    date: formatISO(new Date(), { representation: 'date' }),
    points: getDefaultBattlePoints(campaign, getForceRules(campaign)),
  }))
  const commandError = useCommandError(command)
  const needsSite = usesSites(campaign) && command.countsFor.map && !command.site
  const resultError = commandError ?? (needsSite ? 'Choose the site.' : null)
  const plannedBattle = findPlannedBattle(campaign, command.sides)

  function addGame(openBattle: (battle: string) => void): void {
    if (!dispatchCommands(command)) return
    onClose()
    const battle = getOpenBattles(getCurrentHistory().campaign).at(-1)
    if (battle) openBattle(battle.id)
  }

  function openPlannedBattle(battle: string): void {
    onClose()
    openResultEntry(battle)
  }

  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button
        disabledReason={commandError}
        tip="For a game that is still to be played."
        onPress={() => addGame(openBrief)}
      >
        Open the brief
      </Button>
      <Button variant="primary" type="submit" disabledReason={resultError}>
        Enter the result
      </Button>
    </>
  )
  return (
    <Dialog
      title="Record a game"
      size="medium"
      footer={footer}
      onSubmit={() => resultError === null && addGame(openResultEntry)}
      onClose={onClose}
    >
      <ExtraGameFields campaign={campaign} value={command} onChange={setCommand} />
      {plannedBattle && (
        <Callout
          tone="accent"
          action={<Button onPress={() => openPlannedBattle(plannedBattle.id)}>Open that battle</Button>}
        >
          {formatBattleTitle(campaign, plannedBattle)} is already waiting for its result. This would be a second game.
        </Callout>
      )}
    </Dialog>
  )
}
