import assert from 'node:assert'
import { filterEventData } from '@shared/engine/event'
import { applyHistoryChange, type History } from '@shared/history/history'
import { getActivePlayers, getCurrentTurnRecord } from '@shared/model/players'
import { campaignSchema, type Campaign } from '@shared/model/campaign'
import { createPublicView } from '@shared/views/public/public-view'
import { getHex } from '@shared/model/hexes'
import { getInvolvedPlayers, getOpenBattles, isTurnGame } from '@shared/rules/battles/battles'
import { armyMovedEvent } from '@shared/rules/turn/orders'
import { assertStoredDataMatchesSchemas } from './stored-data'
import { getActiveOwners } from '@shared/model/owners'

const assertDistinct = (items: unknown[], message: string) => assert.equal(new Set(items).size, items.length, message)

/** Asserts the invariants of a campaign without decrees. */
export function assertRuleInvariants(before: Campaign, history: History) {
  const { campaign, entries } = history
  const entry = entries.at(-1)!

  for (const player of getActivePlayers(campaign)) {
    const capital = before.players[player.id]?.capital
    if (!capital) continue
    assert.equal(player.capital, capital, 'a capital moved')
    assert.equal(getHex(campaign, capital).owner, player.id, 'a capital changed hands')
  }

  if (before.phase !== 'setup')
    for (const { id, owner } of before.map.hexes.filter(({ isHome }) => isHome))
      if (campaign.teams[owner!]) assert.equal(getHex(campaign, id).owner, owner, 'a team lost its home hex')

  assertDistinct(
    filterEventData(entry.events, armyMovedEvent).flatMap(({ fuel }) => fuel ?? []),
    'a refinery fuelled two armies',
  )

  if (campaign.phase === 'challenges') {
    const games = getOpenBattles(campaign).filter((battle) => isTurnGame(battle) && battle.games.length === 1)
    const unplayed = games.filter(({ status }) => status === 'planned').flatMap(getInvolvedPlayers)
    assertDistinct(games.flatMap(getInvolvedPlayers), 'a player is paired twice')
    assertDistinct([...unplayed, ...getCurrentTurnRecord(campaign).playedEarly], 'a player is paired after their game')
  }
  assertDistinct(
    getOpenBattles(campaign).flatMap(({ wager }) => wager ?? []),
    'a hex is the wager of two battles',
  )
  assertStateInvariants(before, history)
  if (before.phase !== campaign.phase) assertValidPublicView(history)
}

/** Asserts the invariants that also hold after a decree. */
export function assertStateInvariants(before: Campaign, history: History) {
  const { campaign, entries } = history
  const entry = entries.at(-1)!
  for (const { id, capital } of getActivePlayers(campaign))
    assert(capital === null || getHex(campaign, capital).owner === id, 'a capital is in other hands')
  for (const battle of getOpenBattles(campaign)) {
    assert(battle.wager === null || !getHex(campaign, battle.wager).locked, 'a wager is locked')
    assert(
      getInvolvedPlayers(battle).every((player) => !campaign.players[player]!.hasLeft),
      'a player who left has a battle',
    )
    const hasPendingPrompt = Object.values(campaign.prompts).some(({ queue }) => queue === battle.id)
    assert(battle.status === 'planned' || hasPendingPrompt, 'a battle is settling with nothing to settle')
  }
  assert(
    campaign.map.hexes.every((hex) => !hex.locked || hex.owner === null),
    'a locked hex has an owner',
  )
  assert(
    Object.values(campaign.armies).every((army) => !getHex(campaign, army.hex).locked),
    'an army is on a locked hex',
  )

  const ownerIds = new Set(getActiveOwners(campaign).map(({ id }) => id))
  assert(
    campaign.map.hexes.every(({ owner, isHome }) => (owner === null ? !isHome : ownerIds.has(owner))),
    'a hex has an owner who cannot hold it, or a neutral hex is a home',
  )
  assert(
    Object.values(campaign.players).every(({ team }) => team === null || team in campaign.teams),
    'a player is in a removed team',
  )

  campaignSchema.parse(campaign)
  assertStoredDataMatchesSchemas(entry, campaign)
  const undone = applyHistoryChange(history, { kind: 'undo' })
  assert.deepStrictEqual(undone.campaign, before, 'undo did not restore the state')
  // The JSON round trip matches the file, and detects any `undefined` in the state.
  const redone = applyHistoryChange(undone, { kind: 'entry', entry: JSON.parse(JSON.stringify(entry)) })
  assert.deepStrictEqual(redone.campaign, campaign, 'the saved patches do not give the state')
}

export function assertValidPublicView({ campaign, entries }: History) {
  const { events, battles } = createPublicView(campaign, entries)
  assert.doesNotMatch(
    JSON.stringify([events.map(({ text }) => text), battles.map(({ result, lines }) => [result ?? '', lines])]),
    /undefined|null|NaN/,
  )
}
