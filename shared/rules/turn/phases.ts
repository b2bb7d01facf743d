import { hasArmies } from '../../model/capabilities'
import type { Campaign, Phase } from '../../model/campaign'

export const PHASE_NAMES: Record<Phase, string> = {
  setup: 'Set-up',
  orders: 'Orders',
  challenges: 'Challenges',
  battles: 'Battles',
  report: 'Report',
  ended: 'Final standings',
}

export function getTurnPhases(campaign: Pick<Campaign, 'mapMode'>): [Phase, ...Phase[]] {
  return hasArmies(campaign) ? ['orders', 'challenges', 'battles', 'report'] : ['battles', 'report']
}

export function getPhaseError(campaign: Campaign, ...phases: [Phase, ...Phase[]]): string | null {
  if (phases.includes(campaign.phase)) return null
  if (campaign.phase === 'ended') return 'The campaign has ended. Choose “Play on” to continue it.'
  // Without armies there is no Orders phase to name.
  const expectedPhase = phases.find((phase) => getTurnPhases(campaign).includes(phase)) ?? phases[0]
  return `That belongs to the ${PHASE_NAMES[expectedPhase]} phase, and the campaign is in ${PHASE_NAMES[campaign.phase]}.`
}

/** Null in every phase of a turn, which excludes set-up and the end of the campaign. */
export function getTurnInProgressError(campaign: Campaign): string | null {
  if (campaign.phase === 'setup') return 'Start the campaign first.'
  return getPhaseError(campaign, ...getTurnPhases(campaign))
}
