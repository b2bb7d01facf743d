import type { Campaign, Team } from '../../model/campaign'
import type { BattleId, ForceId, HexId, PlayerId } from '../../model/schemas'
import type { GalleryPhoto } from '../public/gallery'
import type { PublicView } from '../public/types'
import type { MapRenderState } from '../map-scene/primitives'
import type { SupplyOverlay } from '../map-scene/supply'
import type { ForceCard } from '../../engine/force-rules'
import type { Box } from '../../model/geometry'
import type { FormattedRoll } from '../../engine/dice'
import type { ArmyMove } from '../../rules/map/movement'
import type { HexTransfer } from '../../rules/map/territory-transfer'
import type { BattleBriefData } from '../../game/battle-brief'
import type { PhoneNotice } from './phone-notice'

export type ProjectorScene =
  | { kind: 'map' | 'battles' | 'chart' | 'blackout' }
  | { kind: 'battle'; id: BattleId }
  | { kind: 'force'; id: ForceId }
  | { kind: 'photos'; startIndex: number }
  /** Chapter 0 is the map as drafted; the rest are turns, from `first` (by default 1) to `last`. */
  | { kind: 'story'; chapter: number; first?: number; last: number }

/** The master's display options for the projector. */
export interface ProjectorOptions {
  scene: ProjectorScene
  /** The viewport of the master's window, or null to fit the whole map. */
  frame: Box | null
  supplyOf: PlayerId | null
  labels: boolean
  patterns: boolean
  plain?: boolean
}

export interface BattleSummary extends Pick<
  BattleBriefData,
  'id' | 'title' | 'location' | 'wager' | 'site' | 'result' | 'victor' | 'tableNumber'
> {
  mission: string | null
  sides: { name: string; role: string | null; points: number; players: PlayerId[] }[]
}

/** What a scene needs besides the map and the standings. */
export type SceneContent =
  | { kind: 'map'; draftPick: PublicView['draftPick'] }
  | { kind: 'photos'; photos: GalleryPhoto[] }
  | { kind: 'battles'; title: string; fixtures: BattleSummary[]; byes: PlayerId[] }
  | { kind: 'battle'; title: string; brief: BattleBriefData }
  | { kind: 'force'; title: string; force: ForceCard }
  | {
      kind: 'chart'
      title: string
      owners: Record<string, Team>
      scoresByTurn: PublicView['scoresByTurn']
      firstTurn: number
    }
  | { kind: 'story'; chapter: number; last: number; story: string; results: string[] }
  | { kind: 'blackout' }

/** An animation to play once. Its sequence number distinguishes otherwise identical events. */
export interface AnimationEvent {
  number: number
  moves: Pick<ArmyMove, 'army' | 'path'>[]
  handovers: HexTransfer[]
  ping: HexId | null
}

export interface ProjectedRoll extends FormattedRoll {
  number: number
  players: PlayerId[]
  /** The location of the related battle. */
  where: string | null
}

export interface RankingRow {
  /** A player's id, or a team's. */
  player: PlayerId
  rank: number
  /** Null for a player if only teams score. */
  score: number | null
  /** True for a player who is listed under their team. */
  isMember: boolean
  /** The formatted counts of wins, draws and losses, and the first public tracker. */
  record: string
}

/** The complete state of the projector window. */
export interface ProjectorState extends MapRenderState, Omit<ProjectorOptions, 'scene'> {
  heading: { name: string; logo: PublicView['logo']; mapMode: Campaign['mapMode']; when: string }
  ranks: RankingRow[]
  /** The ticker's items, latest first. */
  news: string[]
  winners: PlayerId[]
  wagers: HexId[]
  presences: PublicView['hexPresences']
  lines: SupplyOverlay
  content: SceneContent
  cue: AnimationEvent | null
  roll: ProjectedRoll | null
  phones?: PhoneNotice | null
}
