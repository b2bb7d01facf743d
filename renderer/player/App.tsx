import { Component, type ReactElement, type ReactNode } from 'react'
import { ValidationError } from '@shared/util/errors'
import type { PlayerView } from '@shared/views/player/player-view'
import { ActionScreen } from './screens/ActionScreen'
import { ArrangeScreen } from './screens/battle/ArrangeScreen'
import { BattleScreen } from './screens/battle/BattleScreen'
import { MusterScreen } from './screens/battle/MusterScreen'
import { ReportScreen } from './screens/battle/ReportScreen'
import { ChallengeScreen } from './screens/ChallengeScreen'
import { ArmyListScreen } from './screens/force/ArmyListScreen'
import { ForceScreen, UnitScreen } from './screens/force/ForceScreen'
import { JoinScreen, NameScreen } from './screens/JoinScreen'
import { MapScreen } from './screens/MapScreen'
import { MessageScreen } from './screens/MessageScreen'
import { NewsScreen } from './screens/NewsScreen'
import { OrdersScreen } from './screens/OrdersScreen'
import { PromptScreen } from './screens/PromptScreen'
import { TodoScreen } from './screens/TodoScreen'
import { useRoute, type Route } from './state/navigation'
import { PlayerStateContext, useDerivedPlayerState } from './state/player-state'
import { useDevice } from './state/store'
import { NoticeScreen } from './ui/Screen'

/** A live update can remove the battle or unit that a screen shows. A change of `resetKey` tries the screen again. */
class ScreenErrorBoundary extends Component<{ resetKey: unknown; children: ReactNode }, { error: unknown }> {
  override state = { error: null as unknown }

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error }
  }

  override componentDidUpdate(previous: { resetKey: unknown }): void {
    if (this.state.error !== null && previous.resetKey !== this.props.resetKey) this.setState({ error: null })
  }

  override render(): ReactNode {
    const { error } = this.state
    if (error === null) return this.props.children
    const fallback = 'This screen cannot be shown. What you entered is kept, and the master can enter it for you.'
    return <NoticeScreen>{error instanceof ValidationError ? error.message : fallback}</NoticeScreen>
  }
}

function renderScreen(route: Route, hasPlayer: boolean): ReactElement {
  if (!hasPlayer && route.screen !== 'map' && route.screen !== 'news') return <NameScreen />
  switch (route.screen) {
    case 'todo':
      return <TodoScreen />
    case 'map':
      return <MapScreen />
    case 'force':
      return <ForceScreen />
    case 'news':
      return <NewsScreen />
    case 'orders':
      return <OrdersScreen />
    case 'challenge':
      return <ChallengeScreen />
    case 'arrange':
      return <ArrangeScreen />
    case 'battle':
      return <BattleScreen battleId={route.battle} />
    case 'muster':
      return <MusterScreen battleId={route.battle} />
    case 'report':
      return <ReportScreen game={route.game} />
    case 'prompt':
      return <PromptScreen promptId={route.prompt} />
    case 'unit':
      return <UnitScreen unitId={route.unit} />
    case 'list':
      return <ArmyListScreen forceId={route.force} />
    case 'action':
      return <ActionScreen {...route} />
    case 'message':
      return <MessageScreen submissionId={route.submission} />
  }
}

function CampaignScreens({ view }: { view: PlayerView }): ReactElement {
  const state = useDerivedPlayerState(view)
  const route = useRoute()
  return (
    <PlayerStateContext value={state}>
      <ScreenErrorBoundary key={JSON.stringify(route)} resetKey={state}>
        {renderScreen(route, state.player !== '')}
      </ScreenErrorBoundary>
    </PlayerStateContext>
  )
}

export function App(): ReactElement {
  const view = useDevice((state) => state.view)
  return view ? <CampaignScreens view={view} /> : <JoinScreen />
}
