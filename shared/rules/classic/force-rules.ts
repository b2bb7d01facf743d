import { getArmy } from '../../model/players'
import type { ForceRules } from '../../engine/force-rules'
import { traitRollPrompt } from '../turn/warlord-traits'
import { ADVANCES_TABLE } from './advance-table'
import { advanceLossPrompt, advanceRecipientPrompt } from './advances'
import { createClassicBrief, createClassicCards } from './cards'
import { createPlaceholderWarlord, isPlaceholderWarlord } from './death'
import { INJURIES, MAJOR_INJURIES } from './injuries'
import { EXECUTIONS, releasePrisoner } from './prisoners'
import { findClassicUnit, getClassicForce, getLivingUnits, getPrisoners } from './units'

export const classicRules: ForceRules = {
  getBattlePoints: (campaign) => campaign.settings.classicPoints,
  getChoicePercent: () => null,
  effects: {
    extraElite: { key: 'effect.extraElite', name: 'Their finest hour', text: 'One extra Elite choice.' },
    bastion: {
      key: 'effect.bastion',
      name: 'An old fort',
      text: 'One free bastion with no upgrades, in a battle that allows fortifications.',
    },
    hatred: { key: 'effect.hatred', name: 'Hatred', text: 'One unit of the owner’s choice has Hatred.' },
    stupidity: {
      key: 'effect.stupidity',
      name: 'Stupidity',
      text: 'One unit of the opponent’s choice suffers stupidity.',
    },
    wounded: {
      key: 'effect.wounded',
      name: 'Wounded',
      text: 'One unit of the opponent’s choice takes 2D6 Strength 4, AP 5 hits before deployment.',
    },
    fear: {
      key: 'effect.fear',
      name: 'Fear',
      text: 'The opponent picks one of their own units, and this whole army fears it.',
    },
    preferredEnemy: { key: 'effect.preferredEnemy', name: 'Preferred Enemy', text: 'One unit has Preferred Enemy.' },
  },
  tables: [INJURIES, MAJOR_INJURIES, EXECUTIONS, ADVANCES_TABLE],

  // Classic forces belong to armies, and keep nothing about a battle before it is played.
  handlePlayerJoined: () => undefined,
  handleBattleCancelled: () => undefined,
  handlePlayerWithdrawn: () => undefined,
  handlePlayerLeft(context, player) {
    for (const { unit, holder } of getPrisoners(context.campaign))
      if (holder === player) releasePrisoner(context, unit.id, 'is let go')
  },
  getForceId: (_, army) => army,
  handleArmyRaised(context, army) {
    context.campaign.classic.forces[army] = { id: army, army, units: {} }
    createPlaceholderWarlord(context, army)
    context.enqueuePrompt(traitRollPrompt, { army })
  },

  grantAdvance: (context, army, to) =>
    context.enqueuePrompt(advanceRecipientPrompt, { army, character: to === 'character' }),
  removeAdvance: (context, army, chooser) => context.enqueuePrompt(advanceLossPrompt, { army, chooser }),
  // Classic forces have no RP, XP, honours or scars.
  applyEffect: () => undefined,
  getRetrainError(campaign, army) {
    const warlord = findClassicUnit(campaign, getArmy(campaign, army).warlord ?? '')?.unit
    if (!warlord) return 'That army has no warlord.'
    return warlord.prisoner ? `${warlord.name} is a prisoner.` : null
  },
  retrainWarlord: (context, army) => context.enqueuePrompt(traitRollPrompt, { army }),

  createCards: createClassicCards,
  getCharacters: (campaign, force) =>
    getLivingUnits(getClassicForce(campaign, force)).filter((unit) => unit.character && !unit.prisoner),
  isPlaceholder: isPlaceholderWarlord,
  getUnitRefs: (campaign) => Object.values(campaign.classic.forces).flatMap((force) => Object.values(force.units)),
  createBrief: createClassicBrief,
}
