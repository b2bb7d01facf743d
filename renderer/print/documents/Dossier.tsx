import type { ReactElement } from 'react'
import { hasArmies, hasMap } from '@shared/model/capabilities'
import { getAllies, getPlayerArmies, getPlayer } from '@shared/model/players'
import type { OwnerId, PlayerId } from '@shared/model/schemas'
import type { PublicView } from '@shared/views/public/types'
import { formatList, formatCount } from '@shared/util/text-format'
import { getHex, formatHexTitle } from '@shared/model/hexes'
import { createBoxAround, type Box } from '@shared/model/geometry'
import { getHexCentre } from '@shared/rules/map/map-geometry'
import { getArmyOptions } from '@shared/views/player/player-options'
import { formatDateRange } from '@shared/views/reports/schedule'
import { createPlayerSupplyOverlay } from '@shared/views/map-scene/supply'
import type { LabelledLine } from '@shared/engine/force-rules'
import type { Army } from '@shared/model/turn'
import { getTraitName } from '@shared/rules/turn/warlord-traits'
import { Chapter, DocumentHeader } from '../parts/Chapter'
import { PrintFactList, Paragraphs, SecondaryText, type ViewProps } from '../parts/Text'
import { BattleCard } from '../sections/Battles'
import { ForceSection } from '../sections/Forces'
import { ScheduleSection } from '../sections/TurnEvents'
import { MapFigure, MapKey } from '../sections/WarMap'
import { getOwnerId } from '@shared/model/owners'
import { findPlayerTeam } from '@shared/model/teams'
import { formatRecord } from '@shared/rules/scoring/battle-records'
import { formatScore } from '@shared/rules/scoring/score'
import { hasTeamTerritory, type RankedFigures } from '@shared/rules/turn/standings'
import styles from './documents.module.css'
import { areTeammates } from '@shared/model/teams'

/** A larger world is illegible as an inset, so only the army's surroundings are shown. */
const MAX_INSET_HEXES = 100

/** The box that holds every hex within a fuelled move of `army`. */
function getMovementBox(view: PublicView, army: Army): Box | undefined {
  const centre = getHexCentre(view.map, army.hex)
  return centre ? createBoxAround(centre, view.settings.fuelledSteps * Math.sqrt(3) + 1.2) : undefined
}

function formatStanding(
  view: PublicView,
  { rank, score, hexes }: RankedFigures,
  rowCount: number,
  hasScore: boolean,
  holdsHexes: boolean,
): string {
  const { scoreUnit } = view
  const hexText = `${scoreUnit === 'victoryPoints' ? 'from' : 'and'} ${formatCount(hexes, 'hex', 'hexes')}`
  const holdings = holdsHexes && hasMap(view) && scoreUnit !== 'hexes' ? ` ${hexText}` : ''
  const scoreText =
    hasScore && (scoreUnit !== 'victories' || hasMap(view)) ? `, with ${formatScore(scoreUnit, score)}${holdings}` : ''
  return `Place ${rank} of ${rowCount}${scoreText}.`
}

/** One line for each hex tracker, with the values of `owner`. */
function getPresenceLines(view: PublicView, owner: OwnerId): LabelledLine[] {
  return [...Map.groupBy(view.hexPresences, ({ name }) => name)].flatMap(([label, presences]) => {
    const texts = presences.flatMap(({ hex, values }) =>
      values
        .filter((entry) => entry.owner === owner)
        .map(({ value }) => `${value} at ${formatHexTitle(view, getHex(view, hex))}`),
    )
    return texts.length > 0 ? { label, text: formatList(texts) } : []
  })
}

function getStandingLines(view: PublicView, player: PlayerId): LabelledLine[] {
  const standing = view.standings.find((row) => row.player === player)
  if (!standing) return [{ label: 'Standing', text: 'No longer in the campaign.' }]
  const team = findPlayerTeam(view, player)
  const teamStanding = view.teamStandings.find((row) => row.team === team?.id)
  const { capital } = getPlayer(view, player)
  const teammates = getAllies(view, player).flatMap(({ id, name }) => (areTeammates(view, player, id) ? name : []))
  const allies = getAllies(view, player).flatMap(({ id, name }) => (areTeammates(view, player, id) ? [] : name))
  const playerText = formatStanding(
    view,
    standing,
    view.standings.length,
    view.hasPlayerScores,
    !hasTeamTerritory(view),
  )
  return [
    ...(team && teamStanding
      ? [{ label: team.name, text: formatStanding(view, teamStanding, view.teamStandings.length, true, true) }]
      : []),
    { label: 'Standing', text: playerText },
    { label: 'Battles', text: `${formatRecord(standing)}.` },
    ...(view.trackerLines[player] ?? []),
    ...(view.trackerLines[team?.id ?? ''] ?? []).map((line) => ({ ...line, label: `Team ${line.label}` })),
    ...getPresenceLines(view, getOwnerId(view, player)),
    ...(capital === null ? [] : [{ label: 'Capital', text: formatHexTitle(view, getHex(view, capital)) }]),
    ...(teammates.length === 0 ? [] : [{ label: 'Team-mates', text: formatList(teammates) }]),
    ...(allies.length === 0 ? [] : [{ label: 'Allies', text: formatList(allies) }]),
    ...(view.effects[player] ?? []),
  ]
}

function ObjectiveSection({ view }: ViewProps): ReactElement | null {
  const objective = view.own?.objective
  if (!objective) return null
  return (
    <section className={styles.secret}>
      <p className={styles.role}>
        Your {objective.revealed ? 'revealed' : 'secret'} objective{objective.met && ', met'}
      </p>
      <h2>{objective.title}</h2>
      <Paragraphs text={objective.text} />
      {objective.hexes > 0 && <SecondaryText>Hexes to hold: {objective.hexes}.</SecondaryText>}
    </section>
  )
}

function ArmyMoveOptions({ view, army }: ViewProps & { army: Army }): ReactElement {
  const { lines, overlay } = getArmyOptions(view, army)
  const warlord = view.forces.find(({ id }) => id === army.force)?.units.find(({ id }) => id === army.warlord)
  const warlordText = [warlord?.name, army.trait && getTraitName(army.trait)].filter(Boolean).join(', with ')
  const { world } = getHex(view, army.hex)
  const hexCount = view.map.hexes.filter((hex) => hex.world === world).length
  const pendingEffectLines = (view.effects[army.id] ?? []).map((line) => ({ ...line, label: `Waiting: ${line.label}` }))
  return (
    <article className={styles.army}>
      <div>
        <h3>
          <SecondaryText>{army.number}.</SecondaryText> {army.name}
        </h3>
        <PrintFactList
          lines={[...(warlordText ? [{ label: 'Warlord', text: warlordText }] : []), ...lines, ...pendingEffectLines]}
        />
      </div>
      {hexCount > 1 && (
        <figure>
          <MapFigure
            view={view}
            overlay={overlay}
            world={world}
            crop={hexCount > MAX_INSET_HEXES ? getMovementBox(view, army) : undefined}
          />
        </figure>
      )}
    </article>
  )
}

export function Dossier({ view, player }: ViewProps & { player: PlayerId }): ReactElement {
  const { name, person } = getPlayer(view, player)
  const armies = getPlayerArmies(view, player)
  const forces = view.forces.filter((force) => force.player === player)
  const prisoners = view.forces.flatMap((force) =>
    force.units
      .filter(({ captor }) => captor === player)
      .map((unit) => ({ label: unit.name, text: `Of ${force.name}, ${getPlayer(view, force.player).name}.` })),
  )
  const battles = view.battles.filter(({ sides }) =>
    sides.some((side) => side.standsInFor === player || side.players.some((fighter) => fighter.player === player)),
  )
  return (
    <>
      <DocumentHeader
        logo={view.logo}
        campaign={view.name}
        title={name}
        dateline={[
          `Private dossier${person && ` for ${person}`}`,
          ...(view.act ? [view.act.name] : []),
          `Turn ${view.turn}`,
          formatDateRange(view.dates),
        ]}
      />
      <ObjectiveSection view={view} />
      <Chapter title="Position">
        <PrintFactList lines={getStandingLines(view, player)} />
        {hasMap(view) && (
          <figure>
            <MapFigure view={view} overlay={hasArmies(view) ? createPlayerSupplyOverlay(view, player) : {}} />
            <MapKey view={view} note={hasArmies(view) ? 'Dotted lines carry fuel and supplies to your armies.' : ''} />
          </figure>
        )}
      </Chapter>
      <ScheduleSection view={view} />
      {armies.length > 0 && (
        <Chapter title="Armies and legal moves">
          {armies.map((army) => (
            <ArmyMoveOptions key={army.id} view={view} army={army} />
          ))}
        </Chapter>
      )}
      {battles.length > 0 && (
        <Chapter title="Your battles this turn">
          {battles.map((battle) => (
            <BattleCard key={battle.id} view={view} battle={battle} />
          ))}
        </Chapter>
      )}
      {prisoners.length > 0 && (
        <Chapter title="Prisoners you hold" keepTogether>
          <PrintFactList lines={prisoners} />
        </Chapter>
      )}
      {forces.length > 0 && (
        <Chapter title="Unit cards">
          {forces.map((force) => (
            <ForceSection key={force.id} view={view} force={force} />
          ))}
        </Chapter>
      )}
    </>
  )
}
