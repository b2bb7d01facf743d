import { buildPairingCommands } from '@shared/game/command-batches'
import { getCurrentTurnRecord } from '@shared/model/players'
import { getOpenBattles, getBattlePlayers } from '@shared/rules/battles/battles'
import { getProcessOrdersCommands } from '@shared/game/pairing-proposals'
import { expect, test } from 'vitest'
import { readCampaignBytes } from '../../../support/files/campaign-files'
import { readFixture } from '../../../support/files/fixtures'
import { appendCommands } from '@shared/history/append-commands'

/** The format 1 fixture `name` after "Process orders", "Propose the rest" and "Close challenges". */
function applyProposal(name: string) {
  const { history } = readCampaignBytes(readFixture(1, name))
  const processed = appendCommands(history, getProcessOrdersCommands(history.campaign), 0)
  return appendCommands(processed, [...buildPairingCommands(processed.campaign), { type: 'closeChallenges' }], 0)
    .campaign
}

test.each(['carried-over-stand-in', 'odd-pool-with-allies'])('six of the seven players of %s get a game', (name) => {
  const campaign = applyProposal(name)
  expect(new Set(getOpenBattles(campaign).flatMap(getBattlePlayers)).size).toBe(6)
  expect(getCurrentTurnRecord(campaign).byes).toHaveLength(1)
})

test('the returned player of carried-over-stand-in takes their battle back', () => {
  expect(applyProposal('carried-over-stand-in').battles['t1-p6-p7']!.sides).toMatchObject([
    { players: ['p6'] },
    { players: ['p7'], standsInFor: null },
  ])
})
