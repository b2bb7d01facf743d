import { z } from 'zod'
import { hasClassicForces } from '../../model/capabilities'
import { throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand } from '../../engine/command-context'
import { idSchema, type PlayerId } from '../../model/schemas'
import { unique } from '../../util/collections'
import { getBattleArmyId, getBattle, formatBattleTitle, getOpponents, getBattlePlayers } from '../battles/battles'
import { recordGame } from '../battles/results'
import { outcomeSchema, type Battle } from '../../model/turn'
import { injuryRollPrompt } from './injuries'
import type { ClassicUnit } from '../../model/classic'
import { getClassicUnit, getArmyUnits, getUnavailabilityReason } from './units'
import type { RuleModule } from '../../engine/ruleset'

/** The living units of the army that fights for the player, available or not. */
export function getClassicBattleRoster(campaign: Campaign, battle: Battle, player: PlayerId): ClassicUnit[] {
  const army = getBattleArmyId(battle, player)
  return army !== null && campaign.armies[army] ? getArmyUnits(campaign, army) : []
}

export function getBattleCharacters(campaign: Campaign, battle: Battle, player: PlayerId): ClassicUnit[] {
  return getClassicBattleRoster(campaign, battle, player).filter(
    (unit) => unit.character && getUnavailabilityReason(campaign, unit) === null,
  )
}

const classicResultCommands = {
  classicResult: defineCommand({
    schema: z.strictObject({
      battle: idSchema,
      outcome: outcomeSchema,
      /** Independent characters removed as casualties. */
      fallen: z.array(idSchema),
    }),
    label: ({ battle }, campaign) => `the result of ${formatBattleTitle(campaign, getBattle(campaign, battle))}`,
    apply(context, { battle: battleId, outcome, fallen }) {
      const { campaign } = context
      if (!hasClassicForces(campaign)) throwValidationError('This campaign uses Crusade forces.')
      if (outcome.ending !== 'played' && outcome.ending !== 'conceded')
        throwValidationError('That ending belongs to the Crusade rules.')
      recordGame(context, battleId, outcome, (battle) => {
        if (!battle.countsFor.forces) return []
        for (const casualty of unique(fallen)) {
          const { unit, army } = getClassicUnit(campaign, casualty)
          context.assertLegal(
            getBattleCharacters(campaign, battle, army.player).includes(unit)
              ? null
              : `${unit.name} did not fight as a character in this battle.`,
          )
          context.enqueuePrompt(injuryRollPrompt, { unit: unit.id, enemies: getOpponents(battle, army.player) })
        }
        const roster = getBattlePlayers(battle).flatMap((player) => getClassicBattleRoster(campaign, battle, player))
        const fieldedUnits = roster.filter((unit) => getUnavailabilityReason(campaign, unit) === null)
        // Injuries that last until the next battle expire now.
        for (const unit of fieldedUnits) unit.woundsLost = 0
        for (const unit of roster) unit.missesNextBattle = false
        return fieldedUnits.map(({ id }) => id)
      })
    },
  }),
}

export const classicResultsModule = { commands: classicResultCommands } satisfies RuleModule
