import type { ClassicDetails } from '@shared/model/classic'
import { createClassicDetails } from '@shared/rules/classic/units'
import { createTestCampaign, createPlayedOutcome, type CampaignDriver } from '../campaign-driver'

export function addClassicUnit(
  driver: CampaignDriver,
  force: string,
  unit: string,
  details: Partial<ClassicDetails> = {},
) {
  return driver.dispatch({
    type: 'addClassicUnit',
    force,
    unit,
    details: { ...createClassicDetails(unit), ...details },
  })
}

/** The first player attacks the second, in the battles phase. */
export function startAttack(driver: CampaignDriver, wager: string | null, target = 'p2') {
  return driver
    .dispatch({ type: 'processOrders' })
    .dispatchDecree({ type: 'challenge', challenger: 'p1', target, wager }, { type: 'closeChallenges' })
}

export function recordClassicResult(driver: CampaignDriver, winner: number | null, fallen: string[] = []) {
  return driver.dispatch({
    type: 'classicResult',
    battle: driver.battle.id,
    outcome: createPlayedOutcome(winner),
    fallen,
  })
}

/** Two players with one capital and one army each, for testing the result tables in isolation. */
export const createBorderCampaign = () => createTestCampaign({ a: '1* 1 1c! - 2 2f 2c 2*' }, [['a_2'], ['a_5']])

/** Records a win for the first player, and stops at the Spoils of war prompt. */
export const recordVictory = (driver = createBorderCampaign(), fallen: string[] = []) =>
  recordClassicResult(startAttack(driver, null), 0, fallen)

/** Skips Spoils of war and Inglorious defeats. */
export function skipTableRolls(driver: CampaignDriver, rollCount = 2) {
  for (let skipped = 0; skipped < rollCount; skipped++) {
    driver.dispatchDecree({
      type: 'waivePrompt',
      prompt: Object.values(driver.campaign.prompts).sort((a, b) => a.order - b.order)[0]!.id,
    })
  }
  return driver
}

export const getBriefLabels = (driver: CampaignDriver, side: number) =>
  driver.brief.sides[side]!.players[0]!.lines.map(({ label }) => label)

export const getClassicTestUnit = (driver: CampaignDriver, force: string, unit: string) =>
  driver.campaign.classic.forces[force]!.units[unit]!
