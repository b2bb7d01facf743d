import type { ComponentType } from 'react'
import type { ScreenId } from '../../state/navigation'
import { HomeScreen } from './Home'
import { createLazyComponent } from '../../common/lazy'

/** Only the map is needed at start-up. */
export const SCREEN_VIEWS: Record<ScreenId, ComponentType & { preload?(): void }> = {
  map: HomeScreen,
  forces: createLazyComponent(async () => (await import('../forces/ForcesScreen')).ForcesScreen),
  battles: createLazyComponent(async () => (await import('../battles/BattlesScreen')).BattlesScreen),
  inbox: createLazyComponent(async () => (await import('../inbox/InboxScreen')).InboxScreen),
  history: createLazyComponent(async () => (await import('../history/HistoryScreen')).HistoryScreen),
  reports: createLazyComponent(async () => (await import('../reports/ReportsScreen')).ReportsScreen),
  settings: createLazyComponent(async () => (await import('../settings/SettingsScreen')).SettingsScreen),
  help: createLazyComponent(async () => (await import('../help/HelpScreen')).HelpScreen),
}
