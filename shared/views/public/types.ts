import type { CampaignModes } from '../../model/capabilities'
import type { ForceCard, LabelledLine } from '../../engine/force-rules'
import type { TurnDates } from '../../rules/turn/calendar'
import type { Objective } from '../../model/turn'
import type { ArmyMove } from '../../rules/map/movement'
import type { Standing, TeamStanding } from '../../rules/turn/standings'
import type { MapRulesState, Campaign, Phase } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import type { FormattedEvent } from '../../game/event-format'
import type { HexTransfer } from '../../rules/map/territory-transfer'
import type { BattleBriefData } from '../../game/battle-brief'
import type { ScheduledAct } from '../../model/acts'
import type { ImageHash } from '../../model/pictures'
import type { GazetteEdits } from '../../model/gazette'
import type { UnitNews } from './unit-news'
import type { ScoreUnit } from '../../rules/scoring/score'
import type { HexPresence } from '../../rules/scoring/tracker-lines'

/** The additional data visible to one player. */
export interface PrivateView {
  player: PlayerId
  objective: Objective | null
}

/** The pending choice of the set-up draft. */
export interface DraftPick {
  player: PlayerId
  subject: 'hex' | 'capital'
}

/** All data available to the projector and the players' exports. */
export interface PublicView extends MapRulesState, CampaignModes {
  name: string
  logo: ImageHash | null
  turn: number
  phase: Phase
  draftPick: DraftPick | null
  dates: TurnDates
  /** Null after the last turn. */
  nextDates: TurnDates | null
  act: ScheduledAct | null
  /** The act of the next turn. Null until this turn is over, so that a later act stays secret. */
  nextAct: ScheduledAct | null
  story: string
  gazette: GazetteEdits
  alliances: Campaign['alliances']
  absent: PlayerId[]
  byes: PlayerId[]
  /** Best first. */
  standings: Standing[]
  /** Best first. Empty unless teams compete. */
  teamStandings: TeamStanding[]
  scoreUnit: ScoreUnit
  /** False if only teams score. */
  hasPlayerScores: boolean
  /** The target that ends the campaign, such as "15 hexes". */
  target: string | null
  /** The visible trackers, by player id and team id. */
  trackerLines: Record<string, LabelledLine[]>
  hexPresences: HexPresence[]
  /** Each player's and team's score at the end of each turn, and now for this one. */
  scoresByTurn: Record<PlayerId, number>[]
  /** The turn of the first item of `scoresByTurn`. */
  firstTurn: number
  /** Team ids if teams compete. Empty until the campaign ends. */
  winners: PlayerId[]
  /** Only the objectives that the master has revealed. */
  objectives: Record<PlayerId, Objective>
  /** Pending effects, by army id, or by player id if they have no army. */
  effects: Record<string, LabelledLine[]>
  forces: ForceCard[]
  /** This and the next three fields cover the current turn only. */
  battles: BattleBriefData[]
  moves: ArmyMove[]
  handovers: HexTransfer[]
  events: FormattedEvent[]
  /** The decrees among `events`, one line for each stroke or batch. */
  decreeLines: FormattedEvent[]
  /** For the current turn only. */
  unitNews: UnitNews[]
  own: PrivateView | null
}
