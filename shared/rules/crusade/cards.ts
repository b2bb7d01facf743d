import { isDraft } from 'immer'
import { getPlayerName } from '../../model/players'
import type { Campaign } from '../../model/campaign'
import { formatNumber, formatSignedNumber } from '../../util/text-format'
import type { ForceCard, LabelledLine, UnitCard } from '../../engine/force-rules'
import { formatInjuryCount, getInjuryPenalty } from './epic-heroes'
import {
  getCrusadePoints,
  HONOUR_KINDS,
  getHonourText,
  formatHonourTitle,
  RELIC_TIERS,
  getTotalCrusadePoints,
} from './honours'
import { hasKeyword, isCharacter, canGainXp } from './keywords'
import { getRequisitionPoints } from './ledger'
import { BENCHED_REASON } from './muster'
import { getRankName, getRankThresholds, getUnitRank, getXpCap } from './ranks'
import type { CrusadeForce, CrusadeUnit, Honour } from '../../model/crusade'
import { getActiveForces, getUnitPoints, getSupplyLimit, getUsedSupply, getForceUnits } from './units'
import { getScarName, getScarText } from './scars'

export function getRankLabel(campaign: Campaign, unit: CrusadeUnit): string {
  if (canGainXp(unit)) return getRankName(getUnitRank(campaign, unit))
  return hasKeyword(unit, 'Epic Hero') ? 'Epic Hero' : hasKeyword(unit, 'Swarm') ? 'Swarm' : 'Fortification'
}

function getXpToNextRank(campaign: Campaign, unit: CrusadeUnit): number | null {
  const threshold = getRankThresholds(campaign)[getUnitRank(campaign, unit) + 1]
  return canGainXp(unit) && threshold !== undefined && threshold <= getXpCap(campaign, unit)
    ? threshold - unit.xp
    : null
}

function createHonourLine(campaign: Campaign, honour: Honour): LabelledLine {
  const kind = honour.tier ? `${RELIC_TIERS[honour.tier]} Relic` : HONOUR_KINDS[honour.kind]
  return { label: formatHonourTitle(honour), text: getHonourText(campaign, honour) || `${kind}.`, tone: 'good' }
}

/** Everything that changes how the unit plays, each under its own name. */
export function createUnitLines(campaign: Campaign, unit: CrusadeUnit): LabelledLine[] {
  const { enhancement, backstory, injuries } = unit
  const lines = unit.honours.map((honour) => createHonourLine(campaign, honour))
  if (enhancement)
    lines.push({ label: enhancement.name, text: `Enhancement, ${enhancement.points} points.`, tone: 'good' })
  if (backstory) lines.push({ label: backstory.name, text: backstory.text || 'Backstory Trait.' })
  if (unit.legendaryVeterans) lines.push({ label: 'Legendary Veterans', text: 'No XP cap.', tone: 'good' })
  for (const scar of unit.scars)
    lines.push({ label: getScarName(scar), text: getScarText(campaign, scar), tone: 'bad' })
  if (injuries > 0) {
    const text = `${formatSignedNumber(-getInjuryPenalty(campaign, unit))} to Out of Action tests.`
    lines.push({ label: formatInjuryCount(injuries), text, tone: 'bad' })
  }
  return lines
}

export function createUnitCard(campaign: Campaign, unit: CrusadeUnit): UnitCard {
  return {
    id: unit.id,
    name: unit.name,
    datasheet: unit.datasheet,
    portrait: campaign.pictures.portraits[unit.id] ?? null,
    points: getUnitPoints(unit),
    models: unit.models,
    character: isCharacter(unit),
    keywords: unit.keywords,
    figures: [
      { label: 'Rank', text: getRankLabel(campaign, unit) },
      { label: 'XP', text: String(unit.xp) },
      { label: 'Kills', text: String(unit.kills) },
      { label: 'Crusade points', text: String(getCrusadePoints(campaign, unit)) },
    ],
    lines: createUnitLines(campaign, unit),
    honourCount: unit.honours.length,
    progress: { xp: unit.xp, killCount: unit.kills, xpToNextRank: getXpToNextRank(campaign, unit) },
    captor: null,
    unavailable: unit.benched ? BENCHED_REASON : null,
    lore: unit.lore ?? '',
  }
}

/** The force's totals, including the opening record of a campaign that began elsewhere. */
export function getForceTally(campaign: Campaign, force: CrusadeForce): Pick<CrusadeForce, 'battles' | 'victories'> {
  const { wins = 0, draws = 0, losses = 0 } = campaign.openingRecords[force.id] ?? {}
  return { battles: force.battles + wins + draws + losses, victories: force.victories + wins }
}

function createForceCard(campaign: Campaign, force: CrusadeForce): ForceCard {
  const units = getForceUnits(force)
  const { battles, victories } = getForceTally(campaign, force)
  const teamName = campaign.teams[campaign.players[force.id]?.team ?? '']?.name
  const showsTeam = campaign.teamsCompete || campaign.settings.standingTeams
  const team = showsTeam && teamName ? [{ label: 'Team', text: teamName }] : []
  return {
    id: force.id,
    name: getPlayerName(campaign, force.id),
    player: force.id,
    figures: [
      {
        label: 'Supply',
        text: `${formatNumber(getUsedSupply(force))} of ${formatNumber(getSupplyLimit(campaign, force))}`,
      },
      { label: 'Requisition points', text: String(getRequisitionPoints(campaign, force)) },
      { label: 'Battles won', text: `${victories} of ${battles}` },
      { label: 'Crusade points', text: String(getTotalCrusadePoints(campaign, units)) },
      ...team,
    ],
    lore: force.lore ?? '',
    units: units.map((unit) => createUnitCard(campaign, unit)),
  }
}

interface CachedForceCard {
  /** The state outside the force that the card depends on, compared by identity. */
  dependencies: unknown[]
  card: ForceCard
}

// Cached, because the public view is rebuilt after every change and most forces are unchanged.
const forceCardCache = new WeakMap<CrusadeForce, CachedForceCard>()

export function createCrusadeCards(campaign: Campaign): ForceCard[] {
  const { settings, textOverrides, pictures, teams, teamsCompete, players, openingRecords } = campaign
  const commonDependencies = [settings, textOverrides, pictures.portraits, teams, teamsCompete, openingRecords]
  return getActiveForces(campaign).map((force) => {
    const dependencies = [...commonDependencies, players[force.id]?.name, players[force.id]?.team]
    const cached = forceCardCache.get(force)
    if (cached?.dependencies.every((value, index) => value === dependencies[index])) return cached.card
    const card = createForceCard(campaign, force)
    if (!isDraft(force)) forceCardCache.set(force, { dependencies, card })
    return card
  })
}
