import type { RandomGenerator } from '@shared/engine/dice'
import type { Command } from '@shared/game/commands'
import { getForceRules } from '@shared/game/presets'
import type { Campaign } from '@shared/model/campaign'
import { pickRandom, rollOneIn } from './random-values'

/** A command that adds, changes or removes a picture. It may be invalid. */
export function createRandomPictureCommand(campaign: Campaign, random: RandomGenerator): Command {
  const hash = pickRandom(random, ['a', 'b']).repeat(64)
  const image = rollOneIn(random, 3) ? null : hash
  const pickId = (ids: string[]) => pickRandom(random, ids.sort()) ?? 'none'
  const battle = pickId(Object.keys(campaign.battles))
  const unit = pickId(
    getForceRules(campaign)
      .getUnitRefs(campaign)
      .map(({ id }) => id),
  )
  const world = pickId(campaign.map.worlds.map(({ id }) => id))
  return pickRandom<Command>(random, [
    { type: 'setLogo', image },
    { type: 'setPortrait', unit, image },
    { type: 'addBattlePhoto', battle, image: hash },
    { type: 'setPhotoCaption', battle, image: hash, caption: 'The charge' },
    { type: 'removeBattlePhoto', battle, image: hash },
    { type: 'setWorldImage', world, image: image === null ? null : { hash, x: 0, y: 0, width: 20, height: 15 } },
  ])
}
