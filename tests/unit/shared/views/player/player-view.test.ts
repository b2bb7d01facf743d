import { expect, test } from 'vitest'
import { createDecree } from '@shared/game/commands'
import { campaignSchema } from '@shared/model/campaign'
import { getStandings } from '@shared/rules/turn/standings'
import { createPlayerView, getPublicView } from '@shared/views/player/player-view'
import { createPublicView } from '@shared/views/public/public-view'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import { simulateCampaign } from '../../../../support/random/random-player'
import { addSecretMarkers, appendEachCommand, createBorderHistory } from '../../../../support/views/projector-campaigns'

const createAct = (name: string) => ({ name, turnCount: 1, battlePoints: null, rule: name, missions: [name] })

function createSecretHistory() {
  const history = addSecretMarkers(createBorderHistory())
  const adjustTracker = (tracker: string, amount: number) => ({
    type: 'adjustTracker',
    tracker,
    holder: { id: 'p1' },
    amount,
    reason: `SECRET-${tracker}`,
  })
  return appendEachCommand(
    history,
    createDecree('SECRET-ORDER', { type: 'order', army: 'p1-1', to: 'mp_e5' }),
    { type: 'setAct', act: 'first', details: createAct('Landfall') },
    { type: 'setAct', act: 'second', details: createAct('SECRET-ACT') },
    {
      type: 'setScenario',
      scenario: { ...history.campaign.scenarios[0], briefing: 'SECRET-BRIEFING', rewards: 'SECRET-REWARDS' },
    },
    { type: 'setTracker', tracker: 'doom', details: { name: 'SECRET-TRACKER', scope: 'player', visibility: 'master' } },
    { type: 'setTracker', tracker: 'favour', details: { name: 'Favour', scope: 'player', visibility: 'owner' } },
    {
      type: 'setRequisition',
      id: 'pact',
      details: {
        name: 'Pact',
        cost: { tracker: 'favour', amount: 1 },
        effects: [{ kind: 'tracker', tracker: 'doom', amount: 613 }],
      },
    },
    adjustTracker('doom', 613),
    adjustTracker('favour', 947),
  )
}

const findSecrets = (value: unknown) =>
  [...new Set(JSON.stringify(value).match(/SECRET-[A-Za-z-]+|\b(613|947)\b(?=[",} ])/g))].sort()

test.each([null, 'p2'])('the view of %s has no planted secret', (player) => {
  const view = createPlayerView(createSecretHistory(), player)
  expect(findSecrets(view)).toEqual([])
  expect(view.rulesState.orders).toEqual({})
})

test('a player’s view has their own secrets only', () => {
  const view = createPlayerView(createSecretHistory(), 'p1')
  expect(findSecrets(view)).toEqual(['947', 'SECRET-OBJECTIVE', 'SECRET-favour'])
  expect(view.rulesState.orders['p1-1']!.to).toBe('mp_e5')
})

test('a field that is not on the allow-list is copied at no depth', () => {
  const history = createLeague()
    .addUnit('p1', 'Spears', 'Infantry', { notes: 'SECRET-NOTE', xp: 7 })
    .pairBattle().history
  const campaign = JSON.parse(JSON.stringify(history.campaign), (_, value) =>
    value?.constructor === Object && ('id' in value || 'amount' in value || 'seed' in value || 'standsInFor' in value)
      ? { ...value, addedField: 'SECRET-FIELD' }
      : value,
  )
  expect(findSecrets(createPlayerView({ ...history, campaign }, 'p1'))).toEqual([])
})

test.each(['league', 'classic', 'crusadeMap'] as const)(
  'in %s, the view is valid JSON state and matches the public view',
  (preset) => {
    const history = simulateCampaign({
      seed: 'view',
      preset,
      players: 4,
      includesScoring: true,
      shouldStop: ({ turn, phase }) => turn === 3 && phase === 'report',
    })
    for (const player of [null, 'p1']) {
      const view = JSON.parse(JSON.stringify(createPlayerView(history, player)))
      expect(campaignSchema.parse(view.rulesState)).toEqual(view.rulesState)
      expect(getPublicView(view)).toEqual(createPublicView(history.campaign, history.entries, player))
      expect(getStandings(view.rulesState)).toEqual(getStandings(history.campaign))
    }
  },
)

test('the shared part is computed once for all players', () => {
  const { history } = createLeague()
  const [first, second] = [createPlayerView(history, 'p1'), createPlayerView(history, 'p2')]
  expect(first.display.events).toBe(second.display.events)
  expect(first.rulesState.battles).toBe(second.rulesState.battles)
})
