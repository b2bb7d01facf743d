import { hasClassicForces } from '@shared/model/capabilities'
import { createDecree, type Command, type PlainCommand } from '@shared/game/commands'
import type { RandomGenerator } from '@shared/engine/dice'
import { getAllArmies } from '@shared/model/players'
import { getForceRules } from '@shared/game/presets'
import { getOpenPrompts } from '@shared/game/ruleset'
import type { Setting } from '@shared/model/settings/definition'
import { SETTINGS, type SettingKey } from '@shared/model/settings'
import type { Campaign } from '@shared/model/campaign'
import { sortByOrder } from '@shared/util/collections'
import { SCARS } from '@shared/model/crusade'
import { isNumberSetting } from '@shared/game/house-rule-commands'
import { getOpenBattles } from '@shared/rules/battles/battles'
import { effectKindSchema } from '@shared/model/turn'
import { rollOneIn, pickRandom } from './random-values'

function createRandomSettingCommand(campaign: Campaign, random: RandomGenerator): Command {
  const key = pickRandom(random, Object.keys(SETTINGS) as SettingKey[])
  const setting: Setting = SETTINGS[key]
  if (!isNumberSetting(setting)) return { type: 'setSetting', key, value: !campaign.settings[key] }
  const value = pickRandom(random, [setting.min, Math.min(setting.max, setting.initial + 2)])
  return { type: 'setSetting', key, value }
}

/** A random decree, biased towards the entities in use. It may be invalid. */
export function createRandomDecree(campaign: Campaign, random: RandomGenerator): Command {
  const pickId = (ids: unknown[]) => pickRandom(random, ids.filter((id) => typeof id === 'string').sort()) ?? 'none'
  const referencedIds = [
    ...Object.values(campaign.prompts).flatMap(({ args }) => Object.values(args).flat()),
    ...getOpenBattles(campaign).map(({ wager }) => wager),
    ...Object.values(campaign.players).map(({ capital }) => capital),
  ]
  const pickWeightedId = (items: readonly { id: string }[]) => {
    const ids = items.map(({ id }) => id)
    const preferredIds = ids.filter((id) => referencedIds.includes(id))
    return pickId(preferredIds.length > 0 && !rollOneIn(random, 3) ? preferredIds : ids)
  }
  const [player, other] = [pickWeightedId(sortByOrder(campaign.players)), pickId(Object.keys(campaign.players))]
  const hex = pickWeightedId(campaign.map.hexes)
  const army = pickWeightedId(getAllArmies(campaign))
  const unit = pickWeightedId(getForceRules(campaign).getUnitRefs(campaign))
  const battle = pickId(getOpenBattles(campaign).map(({ id }) => id))
  const [randomFlag, side] = [rollOneIn(random, 2), random.nextInteger(0, 1)]
  const wager = randomFlag ? hex : null

  const commonCommands: PlainCommand[] = [
    { type: 'waivePrompt', prompt: pickId(getOpenPrompts(campaign).map(({ prompt }) => prompt.id)) },
    { type: 'setOwner', hexes: [hex], owner: randomFlag ? other : null },
    { type: 'setDevastated', hex, devastated: randomFlag },
    { type: 'setLocked', hex, locked: randomFlag },
    { type: 'paintType', hexes: [hex], as: pickRandom(random, Object.keys(campaign.map.hexTypes)) },
    { type: 'setCapital', player, hex },
    { type: 'moveArmy', army, to: hex },
    { type: 'order', army, to: hex },
    { type: 'grantArmy', player },
    { type: 'disbandArmy', army },
    { type: 'retrain', army },
    { type: 'rollTrait', army },
    { type: 'setWarlord', army, unit: randomFlag ? unit : null },
    { type: 'addEffect', army, kind: pickRandom(random, effectKindSchema.options), against: other },
    { type: 'removeEffect', effect: pickId(Object.keys(campaign.effects)) },
    { type: 'challenge', challenger: player, target: other, wager },
    { type: 'pairBattle', sides: [[player], [other]], wager },
    { type: 'giveBye', player },
    { type: 'standIn', battle, player: other },
    { type: 'joinSide', battle, side, player: other },
    { type: 'chooseArmy', battle, army },
    { type: 'carryOver', battle },
    { type: 'forfeit', battle, side },
    { type: 'voidBattle', battle },
    { type: 'closeChallenges' },
    { type: 'setSetting', key: 'turns', value: campaign.turn + (rollOneIn(random, 8) ? 0 : 2) },
  ]
  const forceCommands: PlainCommand[] = hasClassicForces(campaign)
    ? [
        { type: 'grantClassicAdvance', unit },
        { type: 'setClassicAdvance', unit, advance: pickRandom(random, ['WS', 'Ld', 'Legend']), has: randomFlag },
        { type: 'restoreClassicUnit', unit },
        { type: 'removeClassicUnit', unit },
        { type: 'declareDeath', unit },
        { type: 'editClassicUnit', unit, details: { character: randomFlag } },
      ]
    : [
        { type: 'setXp', unit, xp: random.nextInteger(0, 60) },
        { type: 'grantHonour', unit, honour: null },
        { type: 'setScar', unit, scar: pickRandom(random, SCARS), has: randomFlag },
        { type: 'setInjuries', unit, injuries: random.nextInteger(0, 5), benched: randomFlag },
        { type: 'setRequisitionPoints', force: player, requisitionPoints: random.nextInteger(0, 10) },
        { type: 'setKhan', status: pickRandom(random, ['locked', 'available', 'available', 'dead']) },
        { type: 'removeCrusadeUnit', unit },
        {
          type: 'editCrusadeUnit',
          unit,
          details: { keywords: [pickRandom(random, ['Character', 'Swarm', 'Vehicle'])] },
        },
      ]
  return rollOneIn(random, 8)
    ? createRandomSettingCommand(campaign, random)
    : createDecree('Why not.', pickRandom(random, [...commonCommands, ...forceCommands]))
}
