import { create } from 'zustand'
import type { SubmissionOf } from '@shared/formats/submission/schema'
import type { BattleId, ForceId, UnitId } from '@shared/model/schemas'

export type Arrangement = Pick<SubmissionOf<'game'>, 'sides' | 'date' | 'points' | 'mission' | 'site'>
export type ActionScope = 'player' | 'force' | 'unit' | 'battle'
export type Tab = 'todo' | 'map' | 'force' | 'news'

export type Route =
  | { screen: Tab | 'orders' | 'challenge' | 'arrange' }
  | { screen: 'battle' | 'muster'; battle: BattleId }
  | { screen: 'report'; game: BattleId | Arrangement }
  | { screen: 'prompt'; prompt: string }
  | { screen: 'unit'; unit: UnitId }
  | { screen: 'list'; force: ForceId }
  | { screen: 'action'; scope: ActionScope; target: string; action: string }
  | { screen: 'message'; submission: string }

const HOME: Route = { screen: 'todo' }

export const useRoute = create<Route>(() => HOME)

/** The route is the history entry's state, so that the phone's Back button works and a reload keeps the screen. */
export function navigateTo(route: Route, mode: 'push' | 'replace' = 'push'): void {
  history[`${mode}State`](route, '')
  useRoute.setState(route, true)
  scrollTo(0, 0)
}

export function connectNavigation(): void {
  const restoreRoute = (): void => useRoute.setState((history.state as Route | null) ?? HOME, true)
  addEventListener('popstate', restoreRoute)
  restoreRoute()
}
