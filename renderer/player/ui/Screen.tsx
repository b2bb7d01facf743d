import { Check, ChevronLeft, Map as MapIcon, ScrollText, Users, WifiOff, type LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Emblem } from '@renderer/ui/Emblem'
import { Logo } from '@renderer/ui/Picture'
import { hasMap } from '@shared/model/capabilities'
import { navigateTo, useRoute, type Route, type Tab } from '../state/navigation'
import { usePlayerState } from '../state/player-state'
import { useStorage } from '../state/storage'
import { useDevice } from '../state/store'
import { Button } from './controls'

const TABS: { tab: Tab; label: string; Icon: LucideIcon }[] = [
  { tab: 'todo', label: 'To do', Icon: Check },
  { tab: 'map', label: 'Map', Icon: MapIcon },
  { tab: 'force', label: 'Force', Icon: Users },
  { tab: 'news', label: 'News', Icon: ScrollText },
]

function getRouteTab(route: Route): Tab {
  const isForceAction = route.screen === 'action' && route.scope !== 'battle'
  if (isForceAction || route.screen === 'unit' || route.screen === 'list') return 'force'
  return TABS.find(({ tab }) => tab === route.screen)?.tab ?? 'todo'
}

interface HeaderProps {
  icon?: ReactNode
  title: string
  subtitle: string
}

export function ScreenHeader({ icon, title, subtitle }: HeaderProps): ReactElement {
  return (
    <header className="masthead">
      {icon}
      <div>
        <h1>{title}</h1>
        <p>{subtitle}</p>
      </div>
    </header>
  )
}

function DeviceWarnings(): ReactElement {
  const isOffline = useDevice(({ connection }) => connection === 'offline')
  const hasUnsavedEntries = useStorage(({ unsavedKeys }) => unsavedKeys.length > 0)
  return (
    <div role="status" className="warnings">
      {isOffline && (
        <p>
          <WifiOff size={16} aria-hidden /> Offline. Carry on: it is sent when the laptop is back.
        </p>
      )}
      {hasUnsavedEntries && <p>This browser cannot store your work. Keep the page open until it is sent.</p>}
    </div>
  )
}

interface ScreenProps {
  subtitle: string
  /** The main action, which stays under the thumb. */
  footer?: ReactNode
  children: ReactNode
}

export function Screen({ subtitle, footer, children }: ScreenProps): ReactElement {
  const { view, player } = usePlayerState()
  const currentTab = useRoute(getRouteTab)
  const isTabScreen = useRoute(({ screen }) => screen === currentTab)
  const owner = view.players[player]
  return (
    <>
      <title>{view.name}</title>
      <ScreenHeader
        icon={
          <>
            {!isTabScreen && (
              <button
                type="button"
                className="button back"
                aria-label={`Return to ${TABS.find(({ tab }) => tab === currentTab)?.label}`}
                onClick={() => navigateTo({ screen: currentTab })}
              >
                <ChevronLeft size={24} aria-hidden />
              </button>
            )}
            {owner ? <Emblem player={owner} size={38} /> : <Logo image={view.logo} height="38px" />}
          </>
        }
        title={owner?.name ?? view.name}
        subtitle={subtitle}
      />
      <main>
        <div className="content">{children}</div>
        <div className="footer">
          <DeviceWarnings />
          {footer}
        </div>
      </main>
      <nav className="tabs" aria-label="Screens">
        {TABS.filter(({ tab }) => tab !== 'map' || hasMap(view)).map(({ tab, label, Icon }) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === currentTab ? 'page' : undefined}
            onClick={() => navigateTo({ screen: tab })}
          >
            <Icon size={22} aria-hidden />
            {label}
          </button>
        ))}
      </nav>
    </>
  )
}

/** For a screen whose subject has gone. */
export function NoticeScreen({ children }: { children: ReactNode }): ReactElement {
  const footer = (
    <Button isPrimary onPress={() => navigateTo({ screen: 'todo' }, 'replace')}>
      Back to To do
    </Button>
  )
  return (
    <Screen subtitle={`Turn ${usePlayerState().view.turn}`} footer={footer}>
      <p className="card">{children}</p>
    </Screen>
  )
}
