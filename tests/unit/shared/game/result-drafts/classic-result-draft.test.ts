import { buildClassicResultCommand, createClassicResultDraft } from '@shared/game/result-drafts/classic-result-draft'
import { getBattleCharacters } from '@shared/rules/classic/results'
import { expect, test } from 'vitest'
import { simulateCampaign } from '../../../../support/random/random-player'

test('the command requires a winner, and omits fallen ids that are not in the battle', () => {
  const { campaign } = simulateCampaign({
    seed: 'classic-draft',
    preset: 'classic',
    players: 2,
    includesPlayerChanges: false,
    shouldStop: ({ phase }) => phase === 'battles',
  })
  const battle = Object.values(campaign.battles)[0]!
  const draft = createClassicResultDraft(battle)
  expect(buildClassicResultCommand(campaign, battle, draft)).toBe('Say who won.')
  const { id } = getBattleCharacters(campaign, battle, 'p2')[0]!
  const completed = { outcome: { ...draft.outcome, winner: 0 }, fallen: ['removed-unit', id] }
  expect(buildClassicResultCommand(campaign, battle, completed)).toMatchObject({ outcome: { winner: 0 }, fallen: [id] })
})
