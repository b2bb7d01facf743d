import { getArmy } from '../../model/players'
import { requireValue } from '../../util/errors'
import { getBattlePlayers } from '../battles/battles'
import type { ForceRules } from '../../engine/force-rules'
import { createCrusadeBrief } from './brief'
import { createCrusadeCards } from './cards'
import { getActiveEpicHeroes } from './epic-heroes'
import { isCharacter } from './keywords'
import { emitUnitEvent } from './events'
import { getChoicePercent } from './muster'
import { refundAllPurchases } from './refunds'
import { honourStrippedPrompt, retrainingPrompt, spoilsHonourPrompt, getCrusadeRetrainError } from './spoils'
import { CRUSADE_TABLES, CRUSADE_EFFECT_ROWS } from './tables'
import { getForce, getForceUnits } from './units'
import { applyCrusadeEffect } from './rule-effects'

export const crusadeRules: ForceRules = {
  getBattlePoints: (campaign) => campaign.settings.crusadeBattlePoints,
  getChoicePercent,
  effects: CRUSADE_EFFECT_ROWS,
  tables: CRUSADE_TABLES,

  handlePlayerJoined({ campaign }, player) {
    campaign.crusade.forces[player] = {
      id: player,
      units: {},
      extraSupply: 0,
      requisitionPoints: null,
      ledger: [],
      battles: 0,
      victories: 0,
      firstCharacter: null,
      lastMuster: [],
      formerHeroes: [],
    }
  },
  handlePlayerLeft(context, player) {
    if (!context.campaign.settings.usesUniqueEpicHeroes) return
    for (const hero of getActiveEpicHeroes(context.campaign))
      if (hero.force.id === player) emitUnitEvent(context, 'roster', hero, 'is free to join another force')
  },
  // A Crusade force belongs to the player, so a new army needs no force.
  getForceId: (player) => player,
  handleArmyRaised: () => undefined,

  grantAdvance: (context, army, to) =>
    context.enqueuePrompt(spoilsHonourPrompt, {
      player: getArmy(context.campaign, army).player,
      character: to === 'character',
    }),
  removeAdvance: (context, army, chooser) =>
    context.enqueuePrompt(honourStrippedPrompt, { player: getArmy(context.campaign, army).player, chooser }),
  applyEffect: applyCrusadeEffect,
  getRetrainError: (campaign, army) => getCrusadeRetrainError(campaign, army),
  retrainWarlord: (context, army) =>
    context.enqueuePrompt(retrainingPrompt, { unit: requireValue(getArmy(context.campaign, army).warlord, 'warlord') }),

  handleBattleCancelled: (context, battle) => refundAllPurchases(context, battle),
  handlePlayerWithdrawn: (context, battle) => refundAllPurchases(context, battle, getBattlePlayers(battle)),

  createCards: (campaign) => createCrusadeCards(campaign),
  getCharacters: (campaign, force) => getForceUnits(getForce(campaign, force)).filter(isCharacter),
  isPlaceholder: () => false,
  getUnitRefs: (campaign) => Object.values(campaign.crusade.forces).flatMap((force) => Object.values(force.units)),
  createBrief: (campaign, battle) => createCrusadeBrief(campaign, battle),
}
