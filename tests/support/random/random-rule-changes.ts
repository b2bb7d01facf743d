import assert from 'node:assert'
import type { RandomGenerator } from '@shared/engine/dice'
import type { Command } from '@shared/game/commands'
import { getOpenPrompts } from '@shared/game/ruleset'
import type { Campaign } from '@shared/model/campaign'
import { getHexType, HEX_ICONS, type HexTypeDetails } from '@shared/model/hex-types'
import { RULE_SWITCHES, type RuleSwitchKey } from '@shared/model/settings/switches'
import { pickRandom, rollOneIn } from './random-values'

export const RULE_SWITCH_KEYS = Object.keys(RULE_SWITCHES) as RuleSwitchKey[]

export function createRandomHexTypeDetails(random: RandomGenerator, name: string): HexTypeDetails {
  return {
    name,
    icon: pickRandom(random, [null, ...HEX_ICONS]),
    value: random.nextInteger(0, 100),
    isPort: rollOneIn(random, 3),
    isFactory: rollOneIn(random, 3),
    isRefinery: rollOneIn(random, 3),
    isImpassable: rollOneIn(random, 2),
    publicRule: pickRandom(random, ['', 'Night fighting.']),
  }
}

/** Random changes to the switches and hex types. Any of them may be invalid. */
export function createRandomRuleChanges(campaign: Campaign, random: RandomGenerator): Command[] {
  const key = pickRandom(random, RULE_SWITCH_KEYS)
  const hexType = pickRandom(random, [...Object.keys(campaign.map.hexTypes).sort(), 'custom'])
  const details = createRandomHexTypeDetails(random, `Type ${hexType}`)
  const candidates: [odds: number, Command][] = [
    // Turning the limit on Epic Heroes on again keeps existing duplicates, which the Crusade invariants reject.
    [2, { type: 'setSetting', key, value: key !== 'usesUniqueEpicHeroes' && !campaign.settings[key] }],
    [6, { type: 'addHexType', hexType, details }],
    [6, { type: 'editHexType', hexType, details }],
    [12, { type: 'removeHexType', hexType }],
  ]
  return candidates.filter(([odds]) => rollOneIn(random, odds)).map(([, command]) => command)
}

const SWITCH_BY_PROMPT_KIND: Record<string, RuleSwitchKey> = {
  spoilsRoll: 'usesSpoils',
  defeatRoll: 'usesDefeats',
  destructionRoll: 'usesDestruction',
  conquerOrSabotage: 'usesDestruction',
  heroForm: 'usesEmergingHero',
}

export function assertRuleDataInvariants(campaign: Campaign) {
  const { settings, map, alliances, crusade } = campaign
  for (const { prompt } of getOpenPrompts(campaign)) {
    const key = SWITCH_BY_PROMPT_KIND[prompt.kind]
    assert(!key || settings[key], `${prompt.kind} is open while ${key} is false`)
  }
  for (const hex of map.hexes) {
    assert(!getHexType(campaign, hex).isImpassable || hex.locked, `${hex.id} is impassable but not locked`)
    assert(settings.usesDestruction || !hex.devastated, `${hex.id} is devastated while usesDestruction is false`)
  }
  assert(
    settings.usesAlliances || Object.keys(alliances).length === 0,
    'an alliance exists while usesAlliances is false',
  )
  for (const unit of Object.values(crusade.forces).flatMap(({ units }) => Object.values(units)))
    assert(settings.usesLingeringInjuries || (unit.injuries === 0 && !unit.benched), `${unit.id} is still injured`)
}
