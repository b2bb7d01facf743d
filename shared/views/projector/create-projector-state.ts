import type { GalleryPhoto } from '../public/gallery'
import { createNewsItems } from './news'
import type { PublicView } from '../public/types'
import { createPlayerSupplyOverlay } from '../map-scene/supply'
import { PHASE_NAMES } from '../../rules/turn/phases'
import type {
  SceneContent,
  RankingRow,
  ProjectorOptions,
  BattleSummary,
  ProjectorScene,
  ProjectorState,
} from './projector-state'
import type { BattleBriefData } from '../../game/battle-brief'
import { findPlayerTeam } from '../../model/teams'
import { selectContenders, type RankedFigures } from '../../rules/turn/standings'
import { formatChartTitle, getChartedOwners } from '../reports/standings-tables'

/** Takes the public view instead of the campaign, so that the result cannot contain secret state. */
export function createProjectorState(
  view: PublicView,
  { scene, ...options }: ProjectorOptions,
  live: Pick<ProjectorState, 'cue' | 'roll'>,
  gallery: readonly GalleryPhoto[] = [],
): ProjectorState {
  const { name, mapMode, turn, phase, map, players, teams, armies, winners } = view
  const when =
    phase === 'setup' || phase === 'ended'
      ? PHASE_NAMES[phase]
      : [view.act?.name, `Turn ${turn}`, PHASE_NAMES[phase]].filter(Boolean).join(' · ')
  const open = view.battles.filter(({ status }) => status === 'planned' || status === 'settling')
  const supplyPlayer = scene.kind === 'map' ? players[options.supplyOf ?? ''] : undefined
  return {
    ...options,
    ...live,
    map,
    players,
    teams,
    armies,
    winners,
    heading: { name, logo: view.logo, mapMode, when },
    ranks: createRankingRows(view),
    news: createNewsItems(view),
    presences: view.hexPresences,
    wagers: open.flatMap(({ wager, site }) => wager ?? site ?? []),
    lines: supplyPlayer ? createPlayerSupplyOverlay(view, supplyPlayer.id) : { supply: [], cutOff: [] },
    content: createSceneContent(view, scene, gallery),
  }
}

/** Each team is followed by its players. */
function createRankingRows(view: PublicView): RankingRow[] {
  const createRow = (
    player: string,
    { rank, score, wins, draws, losses }: RankedFigures,
    isMember: boolean,
  ): RankingRow => ({
    player,
    rank,
    isMember,
    score: isMember && !view.hasPlayerScores ? null : score,
    record: [
      `${wins} won · ${draws} drawn · ${losses} lost`,
      // A row has room for one tracker.
      ...(view.trackerLines[player] ?? []).slice(0, 1).map(({ label, text }) => `${label} ${text}`),
    ].join(' · '),
  })
  return selectContenders(view).flatMap((contender) => [
    createRow(contender.owner, contender, false),
    ...view.standings
      .filter(({ player }) => findPlayerTeam(view, player)?.id === contender.owner)
      .map((standing) => createRow(standing.player, standing, true)),
  ])
}

/** Falls back to a more general scene if an undo or a new turn removed the battle, force or photos of `scene`. */
function createSceneContent(view: PublicView, scene: ProjectorScene, gallery: readonly GalleryPhoto[]): SceneContent {
  const battles = view.battles.filter(({ status }) => status !== 'void')
  const brief = scene.kind === 'battle' && view.battles.find(({ id }) => id === scene.id)
  const force = scene.kind === 'force' && view.forces.find(({ id }) => id === scene.id)
  if (brief)
    return {
      kind: 'battle',
      title: (brief.wager ?? brief.site) ? `The battle for ${brief.location}` : brief.title,
      brief,
    }
  if (force) return { kind: 'force', title: force.name, force }
  if (scene.kind === 'photos' && gallery.length > 0) {
    const startIndex = scene.startIndex % gallery.length
    return { kind: 'photos', photos: [...gallery.slice(startIndex), ...gallery.slice(0, startIndex)] }
  }
  switch (scene.kind) {
    case 'battle':
    case 'battles':
      return {
        kind: 'battles',
        title: 'Tonight’s battles',
        fixtures: battles
          .map(createBattleSummary)
          .sort((a, b) => (a.tableNumber ?? Infinity) - (b.tableNumber ?? Infinity) || 0),
        byes: view.byes,
      }
    case 'chart':
      return {
        kind: 'chart',
        title: formatChartTitle(view),
        owners: getChartedOwners(view),
        scoresByTurn: view.scoresByTurn,
        firstTurn: view.firstTurn,
      }
    case 'story': {
      const results = battles.flatMap(({ wager, site, location, result }) =>
        result ? ((wager ?? site) ? `${location}: ${result}` : result) : [],
      )
      return { ...scene, story: scene.chapter === 0 ? '' : view.story, results }
    }
    case 'blackout':
      return { kind: 'blackout' }
    default:
      return { kind: 'map', draftPick: view.draftPick }
  }
}

function createBattleSummary({
  id,
  title,
  location,
  wager,
  site,
  result,
  victor,
  sides,
  tableNumber,
  lines,
}: BattleBriefData): BattleSummary {
  return {
    ...{ id, title, location, wager, site, result, victor, tableNumber },
    mission: lines.find(({ label }) => label === 'Mission')?.text ?? null,
    sides: sides.map(({ name, role, points, players }) => ({
      name,
      role,
      points,
      players: players.map(({ player }) => player),
    })),
  }
}
