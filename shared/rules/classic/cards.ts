import { getAllArmies } from '../../model/players'
import type { Campaign } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { sortByOrder, sum } from '../../util/collections'
import { formatNumber, formatCount } from '../../util/text-format'
import { getBattleArmyId, getBattlePlayers } from '../battles/battles'
import type { ForceBrief, ForceCard, LabelledLine, UnitCard } from '../../engine/force-rules'
import type { Army, Battle } from '../../model/turn'
import { getTraitName } from '../turn/warlord-traits'
import { getAdvanceText, getAdvanceColumn, ADVANCE_COLUMNS, LEGEND, getVeteranPoints } from './advance-table'
import { getClassicBattleRoster } from './results'
import { CHARACTERISTICS, type ClassicUnit } from '../../model/classic'
import { getCharacteristic, getClassicForce, getLivingUnits, getUnavailabilityReason } from './units'

function formatLostWounds(unit: ClassicUnit): string | null {
  const wounds = getCharacteristic(unit, 'W')
  const lost = wounds === undefined ? unit.woundsLost : Math.min(unit.woundsLost, wounds - 1)
  if (lost <= 0) return null
  return `Starts its next battle ${formatCount(lost, 'wound')} down${wounds === undefined ? ', with at least one left' : ''}.`
}

export function createClassicUnitCard(campaign: Campaign, unit: ClassicUnit): UnitCard {
  const advances = unit.advances.map((advance) => (advance === LEGEND ? LEGEND : getAdvanceText(campaign, advance)))
  const lines: LabelledLine[] = [
    { label: ADVANCE_COLUMNS[getAdvanceColumn(unit) ?? 'heroes'].name, text: advances.join(', '), tone: 'good' },
    { label: 'Major injuries', text: unit.injuries.map((name) => `−1 ${name}`).join(', '), tone: 'bad' },
    { label: 'Scraped and bruised', text: formatLostWounds(unit) ?? '', tone: 'bad' },
  ]
  return {
    id: unit.id,
    name: unit.name,
    datasheet: unit.datasheet,
    portrait: campaign.pictures.portraits[unit.id] ?? null,
    points: unit.points,
    models: unit.models,
    character: unit.character,
    keywords: [...(unit.character ? ['Independent character'] : []), ...(unit.psyker ? ['Psyker'] : [])],
    figures: CHARACTERISTICS.flatMap((label) => {
      const value = getCharacteristic(unit, label)
      return value === undefined ? [] : [{ label, text: String(value) }]
    }),
    lines: lines.filter(({ text }) => text !== ''),
    honourCount: unit.advances.length,
    progress: null,
    captor: unit.prisoner?.holder ?? null,
    unavailable: getUnavailabilityReason(campaign, unit),
    lore: unit.lore ?? '',
  }
}

export function createClassicForceCard(campaign: Campaign, army: Army): ForceCard {
  const force = getClassicForce(campaign, army.force)
  return {
    id: force.id,
    name: army.name,
    player: army.player,
    figures: [
      { label: 'Points', text: formatNumber(sum(getLivingUnits(force).map((unit) => unit.points))) },
      {
        label: 'Veterans and heroes',
        text: `${formatNumber(getVeteranPoints(force))} of ${formatNumber(campaign.settings.veteranCap)}`,
      },
      { label: 'Warlord trait', text: army.trait ? getTraitName(army.trait) : 'None' },
    ],
    lore: force.lore ?? '',
    units: sortByOrder(force.units).map((unit) => createClassicUnitCard(campaign, unit)),
  }
}

export function createClassicCards(campaign: Campaign): ForceCard[] {
  return getAllArmies(campaign).map((army) => createClassicForceCard(campaign, army))
}

function createPlayerBrief(campaign: Campaign, battle: Battle, player: PlayerId): ForceBrief['players'][string] {
  const army = campaign.armies[getBattleArmyId(battle, player) ?? '']
  const roster = getClassicBattleRoster(campaign, battle, player)
  const warlord = roster.find((unit) => unit.id === army?.warlord)
  const isWarlordAvailable = warlord && getUnavailabilityReason(campaign, warlord) === null
  const trait = army?.trait ? getTraitName(army.trait) : null
  // A warlord with the placeholder name is identified by the trait.
  const warlordParts = warlord?.name === 'Warlord' && trait ? [trait] : [warlord?.name, trait]
  const warlordText = isWarlordAvailable
    ? `${warlordParts.filter(Boolean).join(', with ')}.`
    : 'A stand-in, with no trait.'
  const injuryLines = roster.flatMap((unit): LabelledLine[] => {
    const unavailabilityReason = getUnavailabilityReason(campaign, unit)
    const text = unavailabilityReason ? `${unavailabilityReason}.` : formatLostWounds(unit)
    return text ? [{ label: unit.name, text, tone: 'bad' }] : []
  })
  return {
    lines: [{ label: 'Warlord', text: warlordText }, ...injuryLines],
    units: roster
      .filter((unit) => getUnavailabilityReason(campaign, unit) === null)
      .map((unit) => createClassicUnitCard(campaign, unit)),
  }
}

/** After the battle, the current roster no longer describes it. */
export function createClassicBrief(campaign: Campaign, battle: Battle): ForceBrief {
  const players = battle.status === 'planned' ? getBattlePlayers(battle) : []
  return {
    lines: [],
    tally: ['Casualty'],
    players: Object.fromEntries(players.map((player) => [player, createPlayerBrief(campaign, battle, player)])),
  }
}
