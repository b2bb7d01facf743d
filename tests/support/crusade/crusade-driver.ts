import type { CommandOf } from '@shared/game/commands'
import { createHistory } from '@shared/history/history'
import type { Settings } from '@shared/model/settings'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import type { UnitDetails } from '@shared/model/crusade'
import { createUnitDetails, findUnit, getForce } from '@shared/rules/crusade/units'
import { getBattlePlayers } from '@shared/rules/battles/battles'
import type { Outcome } from '@shared/model/turn'
import { createBlankCampaign, CampaignDriver, createPlayedOutcome } from '../campaign-driver'

type ResultCommand = CommandOf<'crusadeResult'>
type UnitResultInput = Omit<NonNullable<ResultCommand['forces']>[number]['units'][number], 'unit'> & {
  marked?: boolean
}
type UnitProgress = NonNullable<CommandOf<'addCrusadeUnit'>['past']>

export const createOutcome = (ending: Outcome['ending'], overrides: Partial<Outcome> = {}): Outcome => ({
  ...createPlayedOutcome(null),
  ending,
  ...overrides,
})

export const createTraits = (...names: string[]) => names.map((name) => ({ kind: 'trait' as const, name }))

/** The unit's id is its lower-case name. `keywords` is comma-separated. */
export function createAddUnitCommand(
  force: string,
  name: string,
  keywords = 'Infantry',
  overrides: Partial<UnitDetails> & UnitProgress = {},
): CommandOf<'addCrusadeUnit'> {
  const { xp, kills, honours, scars, enhancement, legendaryVeterans, askHonours, ...details } = overrides
  return {
    type: 'addCrusadeUnit',
    force,
    unit: name.toLowerCase().replace(/\W/g, ''),
    details: { ...createUnitDetails(name), keywords: keywords.split(', '), ...details },
    past: { xp, kills, honours, scars, enhancement, legendaryVeterans, askHonours },
  }
}

/** A campaign of Ash (p1), Blue (p2), Cog (p3) and Dusk (p4) with Crusade forces. */
export class CrusadeDriver extends CampaignDriver {
  addUnit(...args: Parameters<typeof createAddUnitCommand>) {
    return this.dispatch(createAddUnitCommand(...args))
  }

  overrideSettings(settings: Partial<Settings>) {
    this.history = createHistory({ ...this.campaign, settings: { ...this.campaign.settings, ...settings } })
    return this
  }

  getUnit(id: string) {
    return findUnit(this.campaign, id)!.unit
  }

  hasUnit(id: string) {
    return findUnit(this.campaign, id) !== undefined
  }

  getHonourNames(id: string) {
    return this.getUnit(id).honours.map(({ name }) => name)
  }

  getForce(player: string) {
    return getForce(this.campaign, player)
  }

  getRequisitionPoints(player: string) {
    return getRequisitionPoints(this.campaign, this.getForce(player))
  }

  setRequisitionPoints(force: string, requisitionPoints: number) {
    return this.dispatchDecree({ type: 'setRequisitionPoints', force, requisitionPoints })
  }

  pairBattle(firstSide = ['p1'], secondSide = ['p2'], points?: number) {
    this.dispatch({ type: 'pairBattle', sides: [firstSide, secondSide], wager: null })
    return points ? this.dispatch({ type: 'editBattle', battle: this.battle.id, points }) : this
  }

  /** The command fields that identify `player` in the latest battle. */
  getParticipantRef(player: string) {
    return { battle: this.battle.id, player }
  }

  /** For the latest battle. Only units with a row took part. The Khan belongs to the first player. */
  createResultCommand(
    outcome: Outcome,
    rows: Record<string, UnitResultInput> = {},
    overrides: Pick<ResultCommand, 'bonuses'> & { fallen?: string[] } = {},
  ): ResultCommand {
    const forces = getBattlePlayers(this.battle).map((player) => {
      const playerRows = Object.entries(rows).filter(
        ([id]) => (findUnit(this.campaign, id)?.force.id ?? 'p1') === player,
      )
      const units = playerRows.map(([unit, row]) => {
        const unitResult = { unit, ...row }
        delete unitResult.marked
        return unitResult
      })
      const marked = playerRows.find(([, row]) => row.marked)?.[0] ?? null
      return { player, units, marked, warlordDestroyed: overrides.fallen?.includes(player) ?? false }
    })
    return { type: 'crusadeResult', battle: this.battle.id, outcome, forces, bonuses: overrides.bonuses ?? [] }
  }

  /** First pairs Ash with Blue, unless a battle is pending. */
  recordResult(...args: Parameters<CrusadeDriver['createResultCommand']>) {
    if (this.battle?.status !== 'planned') this.pairBattle()
    return this.dispatch(this.createResultCommand(...args))
  }

  answerDice(...faces: number[]) {
    return this.answerPrompt({ type: 'dice', faces })
  }

  /** Answers the pending form. Fields absent from `values` keep their defaults. */
  answerForm(values: Record<string, string | number | boolean>) {
    const initial = Object.fromEntries(this.question.fields.map((field: any) => [field.key, field.initial]))
    return this.answerPrompt({ type: 'form', values: { ...initial, ...values } })
  }

  findOption(id: string) {
    return this.question.options.find((option: any) => option.id === id)
  }

  /** Finds the general or per-player line with `label` in the latest battle's brief. */
  findBriefLine(label: string) {
    const { lines, sides } = this.brief
    return [...lines, ...sides.flatMap((side) => side.players.flatMap((player) => player.lines))].find(
      (line) => line.label === label,
    )?.text
  }

  get eventText() {
    return this.view.events.map(({ text }) => text).join('\n')
  }
}

/** In the battles phase of its first turn. */
export function createLeague(players = 2) {
  return new CrusadeDriver(
    createBlankCampaign(players, { preset: 'league' }).dispatch({ type: 'startCampaign' }).history,
  )
}

export const createMusterCommand = (driver: CrusadeDriver, player: string, ...units: string[]) => ({
  type: 'muster' as const,
  ...driver.getParticipantRef(player),
  units,
})
