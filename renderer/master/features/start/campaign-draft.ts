import { useState } from 'react'
import { z } from 'zod'
import { STARTING_TEMPLATE_IDS } from '@shared/game/starting-templates'
import { LIMITS } from '@shared/model/limits'
import { teamDetailsSchema } from '@shared/model/campaign'
import { useDraft, type Draft } from '../../state/drafts'
import { playerDraftSchema } from '../players/details'
import { createInitialPlayerRows } from './PlayerRows'

const playerRowSchema = z.object({
  key: z.int(),
  details: playerDraftSchema,
  /** The id of an item of `teams`, or null for none. Undefined until the player is assigned. */
  team: z.string().nullish(),
})

const campaignFormSchema = z.object({
  name: z.string(),
  preset: z.enum(STARTING_TEMPLATE_IDS),
  /** Null until edited, so that an old draft does not restore a default date that has passed. */
  start: z.string().nullable(),
  /** An invalid value becomes 0, which creation rejects. */
  firstTurn: z.int().default(1),
  rows: z.array(playerRowSchema).min(2).max(LIMITS.players),
  /** Null until edited, so that the template decides. */
  usesTeams: z.boolean().nullable().default(null),
  usesStarterPack: z.boolean().default(false),
  teams: z.array(teamDetailsSchema.extend({ id: z.string() })).default([]),
})

export type CampaignForm = z.infer<typeof campaignFormSchema>
export type PlayerRow = CampaignForm['rows'][number]

export function useCampaignFormDraft(): Draft<CampaignForm> {
  const [initialValue] = useState<CampaignForm>(() => ({
    name: '',
    preset: 'crusadeMap',
    start: null,
    firstTurn: 1,
    rows: createInitialPlayerRows(),
    usesTeams: null,
    usesStarterPack: false,
    teams: [],
  }))
  return useDraft({ scope: 'app', field: 'new-campaign', schema: campaignFormSchema, initialValue })
}
