import type { BattleBriefData } from '../../game/battle-brief'
import type { PublicView } from '../public/types'
import type { ProjectorScene } from './projector-state'

export const PAGE_DURATION_MS = 9000
const PHOTOS_PER_CYCLE = 4
/** A lower bound on the items of one page, for units and for standings. */
const ITEMS_PER_PAGE = 8

/** The battle with pending rolls and the latest event, else the first unplayed one, else the last played one. */
export function findCurrentBattle({ battles, events }: PublicView): BattleBriefData | undefined {
  const getLastEventIndex = ({ id }: BattleBriefData): number => events.findLastIndex(({ battle }) => battle === id)
  const latestFirst = battles.toSorted((a, b) => getLastEventIndex(b) - getLastEventIndex(a))
  return (
    latestFirst.find(({ status }) => status === 'settling') ??
    battles.find(({ status }) => status === 'planned') ??
    latestFirst[0]
  )
}

export interface LoopStep {
  scene: ProjectorScene
  durationMs: number
}

/** Step `stepIndex` of the unattended loop. Empty scenes are omitted. Each cycle has the next battle, force and photos. */
export function getLoopStep(view: PublicView, photoCount: number, stepIndex: number): LoopStep {
  const battles = view.battles.filter(({ status }) => status !== 'void')
  const forces = view.forces.filter(({ units }) => units.length > 0)
  const createStep = (scene: ProjectorScene, pageCount = 0): LoopStep => ({
    scene,
    durationMs: Math.max(2, Math.ceil(pageCount)) * PAGE_DURATION_MS,
  })
  const mapStep = createStep({ kind: 'map' }, (view.standings.length + view.teamStandings.length) / ITEMS_PER_PAGE)
  const createCycle = (cycleIndex: number): LoopStep[] => {
    const battle = battles[cycleIndex % battles.length]
    const force = forces[cycleIndex % forces.length]
    return [
      mapStep,
      battle && createStep({ kind: 'battles' }, battles.length / ITEMS_PER_PAGE),
      battle && createStep({ kind: 'battle', id: battle.id }),
      photoCount > 0 &&
        createStep(
          { kind: 'photos', startIndex: cycleIndex * PHOTOS_PER_CYCLE },
          Math.min(photoCount, PHOTOS_PER_CYCLE),
        ),
      force && createStep({ kind: 'force', id: force.id }, force.units.length / ITEMS_PER_PAGE),
      view.turn > view.firstTurn && createStep({ kind: 'chart' }),
    ].flatMap((step) => step || [])
  }
  const stepCount = createCycle(0).length
  return createCycle(Math.floor(stepIndex / stepCount))[stepIndex % stepCount] ?? mapStep
}
