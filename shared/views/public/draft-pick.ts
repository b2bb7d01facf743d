import { getOpenPrompts } from '../../game/ruleset'
import type { Campaign } from '../../model/campaign'
import { capitalChoicePrompt, draftPickPrompt } from '../../rules/turn/territory-draft'
import type { DraftPick } from './types'

export function findDraftPick(campaign: Campaign): DraftPick | null {
  if (campaign.phase !== 'setup') return null
  for (const { prompt, question } of getOpenPrompts(campaign)) {
    if (!question.player) continue
    if (prompt.kind === draftPickPrompt.kind) return { player: question.player, subject: 'hex' }
    if (prompt.kind === capitalChoicePrompt.kind) return { player: question.player, subject: 'capital' }
  }
  return null
}
