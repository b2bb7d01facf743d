import { createMalacusTemplate } from '@shared/game/create-campaign'
import { expect, test } from 'vitest'
import { simulateCampaign } from '../../../../support/random/random-player'

test.each(['league', 'classic'] as const)(
  'a random %s campaign with changing scoring keeps its invariants',
  (preset) => {
    const template = { ...createMalacusTemplate(), settings: { turns: 4 } }
    const options = { seed: 'scoring', preset, players: 4, units: 2, template }
    const { campaign } = simulateCampaign({ ...options, checksInvariants: true, includesScoring: true })
    expect(campaign.phase).toBe('ended')
    expect(campaign.trackerAccounts).not.toEqual({})
  },
)
