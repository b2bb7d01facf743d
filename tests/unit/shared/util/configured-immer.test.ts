import { expect, test } from 'vitest'
import { createMalacusCampaign } from '../../../support/campaign-driver'

test('the state is frozen in unit tests', () => {
  const { campaign } = createMalacusCampaign(2)
  expect(() => (campaign.players.p1!.name = 'Mutated')).toThrow(TypeError)
})
