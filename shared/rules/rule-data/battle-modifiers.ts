import type { CommandContext } from '../../engine/command-context'
import type { LabelledLine } from '../../engine/force-rules'
import type { Campaign } from '../../model/campaign'
import { findHex, formatHexLabel } from '../../model/hexes'
import { getOwnerId } from '../../model/owners'
import type { BattleModifier } from '../../model/rule-data'
import type { Battle } from '../../model/turn'
import { getNextOrder, getUniqueName, sortByOrder } from '../../util/collections'
import { formatSignedNumber } from '../../util/text-format'
import { getBattlePlayers, getSideLead, getSidePrincipal } from '../battles/battles'

export function addBattleModifier({ campaign }: CommandContext, modifier: BattleModifier): void {
  const { battleModifiers } = campaign
  const id = getUniqueName(modifier.player, '-', (candidate) => candidate in battleModifiers)
  battleModifiers[id] = { id, order: getNextOrder(battleModifiers), ...modifier }
}

/** A game that counts for nothing is not the "next battle" that a modifier waits for. */
function getPendingModifiers(campaign: Campaign, battle: Battle): Campaign['battleModifiers'][string][] {
  if (!Object.values(battle.countsFor).includes(true)) return []
  return sortByOrder(campaign.battleModifiers).filter(({ player }) => getBattlePlayers(battle).includes(player))
}

function getBuildingModifiers(campaign: Campaign, battle: Battle): BattleModifier[] {
  const hexId = battle.wager ?? battle.site
  const hex = hexId === null ? undefined : findHex(campaign, hexId)
  const building = hex?.building && !hex.devastated ? campaign.ruleData.buildings[hex.building.id] : undefined
  if (!hex || !building || (building.defenderPercent === 0 && building.text === '')) return []
  const name = `${building.name} at ${formatHexLabel(hex.id)}`
  return battle.sides
    .filter((side) => [getSidePrincipal(side), ...side.players].some((id) => getOwnerId(campaign, id) === hex.owner))
    .map((side) => ({ player: getSideLead(side), name, text: building.text, percent: building.defenderPercent }))
}

/** The modifiers that `battle` will use, or its copies of those that it used. */
export function getBattleModifiers(campaign: Campaign, battle: Battle): BattleModifier[] {
  if (battle.status !== 'planned' || battle.games.length > 1) return battle.modifiers ?? []
  return (
    battle.terms?.modifiers ?? [
      ...getBuildingModifiers(campaign, battle),
      ...getPendingModifiers(campaign, battle).map(({ player, name, text, percent }) => ({
        player,
        name,
        text,
        percent,
      })),
    ]
  )
}

export function consumeBattleModifiers(campaign: Campaign, battle: Battle): void {
  const modifiers = getBattleModifiers(campaign, battle).map((modifier) => ({ ...modifier }))
  if (modifiers.length > 0) battle.modifiers = modifiers
  for (const { id, player, name } of getPendingModifiers(campaign, battle))
    if (modifiers.some((used) => used.player === player && used.name === name)) delete campaign.battleModifiers[id]
  delete battle.terms?.modifiers
}

export function createModifierLine({ name, text, percent }: BattleModifier): LabelledLine {
  if (percent === 0) return { label: name, text }
  return {
    label: name,
    text: `${formatSignedNumber(percent)}% points. ${text}`.trim(),
    tone: percent > 0 ? 'good' : 'bad',
  }
}
