import type { UnitRef } from './event'
import type { Campaign } from '../model/campaign'
import type { CommandContext } from './command-context'
import type { ArmyId, ForceId, PlayerId, UnitId } from '../model/schemas'
import type { Battle, EffectKind } from '../model/turn'
import type { RuleTable, TableRow } from '../model/settings/definition'
import type { ImageHash } from '../model/pictures'
import type { EffectTarget, RuleEffect } from '../model/rule-effects'

/** A labelled fact on a brief or a card. */
export interface LabelledLine {
  label: string
  text: string
  tone?: 'good' | 'bad'
}

/** The public fields of a unit, without its notes. */
export interface UnitCard {
  id: UnitId
  name: string
  datasheet: string
  portrait: ImageHash | null
  points: number
  models: number
  character: boolean
  keywords: string[]
  /** Short figures, such as rank and XP. */
  figures: LabelledLine[]
  /** Honours, scars, advances, injuries. */
  lines: LabelledLine[]
  /** Battle Honours, or advances. */
  honourCount: number
  /** Null for a Classic unit. `xpToNextRank` is null if the unit can reach no further rank. */
  progress: { xp: number; killCount: number; xpToNextRank: number | null } | null
  /** The player who holds it prisoner. */
  captor: PlayerId | null
  /** Why it cannot fight its next battle. */
  unavailable: string | null
  /** Empty if it has none. */
  lore: string
}

export interface ForceCard {
  id: ForceId
  name: string
  player: PlayerId
  figures: LabelledLine[]
  lore: string
  units: UnitCard[]
}

/** The force system's part of the brief for a battle's current game. */
export interface ForceBrief {
  /** Lines that apply to all players. */
  lines: LabelledLine[]
  players: Record<PlayerId, { lines: LabelledLine[]; units: UnitCard[]; tally?: string[] }>
  /** Headings of the tally sheet's columns to fill in. */
  tally: string[]
}

/** The interface through which the turn rules use Classic or Crusade forces. */
export interface ForceRules {
  getBattlePoints(campaign: Campaign): number
  /** The percentage of points that replaces an extra choice, or null if the force system has slots. */
  getChoicePercent(campaign: Campaign): number | null
  /** This force system's text for each pending effect. */
  effects: Record<EffectKind, TableRow>
  /** The force system's tables, whose row texts can be overridden. */
  tables: RuleTable[]

  handlePlayerJoined(context: CommandContext, player: PlayerId): void
  handlePlayerLeft(context: CommandContext, player: PlayerId): void
  getForceId(player: PlayerId, army: ArmyId): ForceId
  /** Called after `army` has been added to the state. */
  handleArmyRaised(context: CommandContext, army: ArmyId): void

  /** For Spoils 5 and 6, Defeat 6 and the Schola. Each method enqueues its own prompts. */
  grantAdvance(context: CommandContext, army: ArmyId, to: 'unit' | 'character'): void
  removeAdvance(context: CommandContext, army: ArmyId, chooser: PlayerId): void
  /** Applies an effect on RP, XP, honours or scars. `honourId` answers the choice of a `removeHonour` in advance. */
  applyEffect(context: CommandContext, effect: RuleEffect, target: EffectTarget, honourId?: string): void
  getRetrainError(campaign: Campaign, army: ArmyId): string | null
  retrainWarlord(context: CommandContext, army: ArmyId): void

  /** Called when `battle` is forfeited or voided, possibly during an escalation chain. */
  handleBattleCancelled(context: CommandContext, battle: Battle): void

  /** Called when a stand-in or team-mate is removed from `battle`, which stays open. */
  handlePlayerWithdrawn(context: CommandContext, battle: Battle): void

  createCards(campaign: Campaign): ForceCard[]
  /** The units of `force` that are eligible as warlord. */
  getCharacters(campaign: Campaign, force: ForceId): UnitRef[]
  /** True for a generated warlord that still has no details and no record. */
  isPlaceholder(campaign: Campaign, unit: UnitId): boolean
  /** The id and current name of every unit. */
  getUnitRefs(campaign: Campaign): UnitRef[]
  createBrief(campaign: Campaign, battle: Battle): ForceBrief
}
