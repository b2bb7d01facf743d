import { buildSetupCommands } from '@shared/game/command-batches'
import type { CampaignTemplate } from '@shared/game/create-campaign'
import { createBlankCampaign } from '../campaign-driver'
import { appendCommands } from '@shared/history/append-commands'

export function createDraftedCampaign(players: number, template: CampaignTemplate) {
  const { history } = createBlankCampaign(players, { template })
  return appendCommands(history, buildSetupCommands(history.campaign, 'draft'), 0).campaign
}
