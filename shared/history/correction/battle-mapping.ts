import type { Command, PlainCommand } from '../../game/commands'
import type { Campaign } from '../../model/campaign'
import type { BattleId, PlayerId } from '../../model/schemas'
import { sortByOrder } from '../../util/collections'
import type { Battle, Outcome } from '../../model/turn'
import { replaceCommand, unwrapDecree } from './edits'
import type { HistoryEntry } from '../../game/reducer'

/** The battle that replaces a recorded one. */
interface MappedBattle {
  id: BattleId
  /** For each recorded side, its current index. Null if no side has moved. */
  sideIndices: number[] | null
}

/** The lead players of the battle that `command` declares, or null if it declares none. */
function getLeadPlayers(command: Command): (PlayerId | undefined)[] | null {
  const plain = unwrapDecree(command)
  if (plain.type === 'challenge') return [plain.challenger, plain.target]
  return plain.type === 'pairBattle' || plain.type === 'addExtraGame' ? plain.sides.map(([lead]) => lead) : null
}

function getDeclaredBattles({ patches }: HistoryEntry): Battle[] {
  return patches
    .filter(({ op, path }) => op === 'add' && path.length === 2 && path[0] === 'battles')
    .map(({ value }) => value as Battle)
    .sort((a, b) => a.order - b.order)
}

/** A side follows its lead player. The sides of replaced leads take the remaining indices, in order. */
function mapSideIndices(recordedLeads: readonly unknown[], leads: readonly unknown[]): number[] | null {
  if (leads.length !== recordedLeads.length) return null
  const freeIndices = leads.flatMap((lead, index) => (recordedLeads.includes(lead) ? [] : index))
  const indices = recordedLeads.map((lead) => (leads.includes(lead) ? leads.indexOf(lead) : (freeIndices.shift() ?? 0)))
  return indices.every((current, recorded) => current === recorded) ? null : indices
}

function mapOutcomeSides({ ending, winner, retreater, scores }: Outcome, sideIndices: readonly number[]): Outcome {
  const mapSide = (side: number | null): number | null => (side === null ? null : (sideIndices[side] ?? side))
  const mappedScores = scores.map((score, side) => scores[sideIndices.indexOf(side)] ?? score)
  return { ending, winner: mapSide(winner), retreater: mapSide(retreater), scores: mappedScores }
}

function mapCommandSides(command: PlainCommand, sideIndices: readonly number[]): PlainCommand {
  if ('outcome' in command) return { ...command, outcome: mapOutcomeSides(command.outcome, sideIndices) }
  return 'side' in command ? { ...command, side: sideIndices[command.side] ?? command.side } : command
}

/** A battle's id derives from its players, so a corrected challenge changes it. Maps recorded ids to current ones. */
export class BattleMapping {
  private readonly byRecordedId = new Map<BattleId, MappedBattle>()

  /** Call after `applied` has replaced `entry.commands[index]` and produced `campaign`. */
  trackDeclaration(entry: HistoryEntry, index: number, applied: Command, campaign: Campaign): void {
    const leads = getLeadPlayers(applied)
    if (!leads) return
    const declarationIndex = entry.commands.slice(0, index).filter(getLeadPlayers).length
    const [recorded, declared] = [getDeclaredBattles(entry)[declarationIndex], sortByOrder(campaign.battles).at(-1)]
    const recordedLeads = entry.commands[index] && getLeadPlayers(entry.commands[index])
    if (!recorded || !declared || !recordedLeads) return
    const sideIndices = mapSideIndices(recordedLeads, leads)
    if (sideIndices || declared.id !== recorded.id) this.byRecordedId.set(recorded.id, { id: declared.id, sideIndices })
  }

  isMapped(recordedId: string): boolean {
    return this.byRecordedId.has(recordedId)
  }

  /** The current id of a recorded battle or queue. */
  getCurrentId(recordedId: string): string {
    return this.byRecordedId.get(recordedId)?.id ?? recordedId
  }

  getMappingError(command: PlainCommand): string | null {
    return command.type === 'standIn' && this.byRecordedId.get(command.battle)?.sideIndices
      ? 'The sides have changed, and only the challenged player can have a stand-in.'
      : null
  }

  /** A recorded `command` with the current battle id and side indices. */
  mapCommand(command: Command): Command {
    const plain = unwrapDecree(command)
    if (!('battle' in plain)) return command
    const mapped = this.byRecordedId.get(plain.battle)
    if (!mapped) return command
    const retargeted = { ...plain, battle: mapped.id }
    return replaceCommand(command, mapped.sideIndices ? mapCommandSides(retargeted, mapped.sideIndices) : retargeted)
  }
}
