import { create } from 'zustand'
import type { HexId } from '@shared/model/schemas'
import { useSession } from './store'

export type ScreenId = 'map' | 'forces' | 'battles' | 'inbox' | 'history' | 'reports' | 'settings' | 'help'
export type SettingsTab =
  'campaign' | 'players' | 'teams' | 'rules' | 'scoring' | 'ruleData' | 'rulePacks' | 'editor' | 'catalogues' | 'files'

export type RulesPageId =
  'dates' | 'acts' | 'switches' | 'hexTypes' | 'map' | 'forces' | 'scenarios' | 'wording' | 'honours'

/** The selected entity may not exist after an undo, so look it up before rendering. */
export interface Selection {
  kind: 'hex' | 'army' | 'battle' | 'player'
  id: string
}

/** The map highlights `hexes` and calls `onPick` when one of them is clicked. */
interface HexPickRequest {
  hexes: readonly HexId[]
  onPick(hex: HexId): void
}

interface MasterUiState {
  screen: ScreenId
  settingsTab: SettingsTab
  rulesPage: RulesPageId
  selection: Selection | null
  hexPick: HexPickRequest | null
}

export const useMasterUiState = create<MasterUiState>(() => ({
  screen: 'map',
  settingsTab: 'campaign',
  rulesPage: 'dates',
  selection: null,
  hexPick: null,
}))

export function setSelection(selection: Selection | null): void {
  useMasterUiState.setState({ selection })
}

/** Opens `screen`, optionally with `selection`. */
export function navigateTo(screen: ScreenId, selection?: Selection | null): void {
  useMasterUiState.setState(selection === undefined ? { screen } : { screen, selection })
}

export function navigateToSettings(settingsTab: SettingsTab, selection: Selection | null = null): void {
  useMasterUiState.setState({ screen: 'settings', settingsTab, selection })
}

export function navigateToRules(rulesPage: RulesPageId): void {
  useMasterUiState.setState({ screen: 'settings', settingsTab: 'rules', rulesPage })
}

/** The selection's id, if its kind is `kind`. */
export function useSelectedId(kind: Selection['kind']): string | null {
  return useMasterUiState(({ selection }) => (selection?.kind === kind ? selection.id : null))
}

/** Subscribes to the session, so that each campaign opens on its map with no selection. Call it once. */
export function resetNavigationOnOpen(): void {
  useSession.subscribe((now, before) => {
    if (now.history?.first !== before.history?.first) useMasterUiState.setState(useMasterUiState.getInitialState())
  })
}
