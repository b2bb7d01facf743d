import type { CommandContext } from '../engine/command-context'
import { getHexType } from '../model/hex-types'
import { findHex, getHexes, updateHexes } from '../model/hexes'
import type { Hex } from '../model/map'
import type { RuleSwitchKey } from '../model/settings/switches'
import { getBattlePlayers, getOpenBattles } from '../rules/battles/battles'
import { hexRepairedEvent } from '../rules/battles/destruction'
import { unlockedEvent } from '../rules/battles/scenarios'
import { refundPurchase, type Purchase } from '../rules/crusade/refunds'
import { isMapInPlay } from '../rules/editor/edit-guards'
import { hasScenarioStarted } from '../rules/editor/scenario-commands'
import { getHexIds } from '../rules/map/ownership'
import { leaveAlliance } from '../rules/turn/alliances'
import { getHexLockErrors } from '../rules/turn/decrees'
import { hasCrusadeForces } from '../model/capabilities'
import { unique } from '../util/collections'

type SwitchEffect = (context: CommandContext) => void

function refundPlannedPurchases(context: CommandContext, purchase: Purchase): void {
  if (!hasCrusadeForces(context.campaign)) return
  for (const battle of getOpenBattles(context.campaign).filter(({ status }) => status === 'planned'))
    for (const player of getBattlePlayers(battle)) refundPurchase(context, battle, player, purchase)
}

/** The passable hexes that the scenarios still to come would unlock. */
function getPrizeHexes({ campaign }: CommandContext): Hex[] {
  const ids = campaign.scenarios.flatMap(({ id, unlocks }) => (hasScenarioStarted(campaign, id) ? [] : unlocks))
  return unique(ids)
    .flatMap((id) => findHex(campaign, id) ?? [])
    .filter((hex) => !getHexType(campaign, hex).isImpassable)
}

/** Each ends the state that only its rule could otherwise end. */
const EFFECTS_WHEN_OFF: Partial<Record<RuleSwitchKey, SwitchEffect>> = {
  usesKhan: (context) => refundPlannedPurchases(context, 'khan'),
  usesFatedDuel: (context) => refundPlannedPurchases(context, 'duel'),
  usesAlliances({ campaign }) {
    for (const player of Object.values(campaign.players)) leaveAlliance(campaign, player)
  },
  usesLingeringInjuries({ campaign }) {
    for (const force of Object.values(campaign.crusade.forces)) {
      if (force.formerHeroes.length > 0) force.formerHeroes = []
      for (const unit of Object.values(force.units)) Object.assign(unit, { injuries: 0, benched: false })
    }
  },
  usesDestruction(context) {
    const hexes = getHexIds(getHexes(context.campaign).filter(({ devastated }) => devastated))
    updateHexes(context.campaign, hexes, { devastated: false })
    for (const hex of hexes) context.emit(hexRepairedEvent, { hex })
  },
  usesScenarios(context) {
    const hexes = getHexIds(getPrizeHexes(context).filter(({ locked }) => locked))
    updateHexes(context.campaign, hexes, { locked: false })
    if (hexes.length > 0 && isMapInPlay(context.campaign)) context.emit(unlockedEvent, { hexes })
  },
}

const EFFECTS_WHEN_ON: Partial<Record<RuleSwitchKey, SwitchEffect>> = {
  usesScenarios(context) {
    const lockErrors = getHexLockErrors(context.campaign)
    const hexes = getPrizeHexes(context).filter(({ id, owner }) => owner === null && !lockErrors.has(id))
    updateHexes(context.campaign, getHexIds(hexes), { locked: true })
  },
}

/** Call after the switch `key` has changed. */
export function applyRuleSwitchEffects(context: CommandContext, key: RuleSwitchKey): void {
  const effects = context.campaign.settings[key] ? EFFECTS_WHEN_ON : EFFECTS_WHEN_OFF
  effects[key]?.(context)
}
