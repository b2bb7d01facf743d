import type { CampaignEvent } from '../../engine/event'
import type { Command } from '../../game/commands'
import { applyCommands, assertValidCommand } from '../../game/reducer'
import { catchRefusal } from '../../history/correction/edits'
import type { Campaign } from '../../model/campaign'
import { getPlayerName } from '../../model/players'
import type { PlayerId } from '../../model/schemas'
import { throwValidationError, ValidationError } from '../../util/errors'
import { isActionOwner, restrictAction, type PlayerAction } from './actions'

export interface BatchStep {
  command: Command
  label: string
  /** The state before `command`. */
  before: Campaign
  events: CampaignEvent[]
}

/** Collects the commands of one undo step, applying each so that the next is built on its result. */
export class BatchBuilder {
  readonly steps: BatchStep[] = []

  constructor(public campaign: Campaign) {}

  get commands(): Command[] {
    return this.steps.map(({ command }) => command)
  }

  /** Throws a `ValidationError`, and changes nothing, if the reducer rejects `command`. */
  applyCommand(command: Command): void {
    const { campaign, entry } = applyCommands(this.campaign, [command], 0)
    this.steps.push({ command, label: entry.label, before: this.campaign, events: entry.events })
    this.campaign = campaign
  }

  /** Returns the message with which the reducer rejects `command`, or null once it is applied. */
  tryCommand(command: Command): string | null {
    const result = catchRefusal(() => this.applyCommand(command))
    return result instanceof ValidationError ? result.message : null
  }

  applyAction(player: PlayerId, action: PlayerAction): void {
    assertValidCommand(action)
    if (!isActionOwner(this.campaign, player, action))
      throwValidationError(`That unit, army or force does not belong to ${getPlayerName(this.campaign, player)}.`)
    this.applyCommand(restrictAction(action))
  }
}
