import { ArrowLeft } from 'lucide-react'
import { useEffect, useRef, useState, type ComponentType, type ReactElement } from 'react'
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components'
import { Button } from '@renderer/ui/Button'
import { commitFocusedField } from '@renderer/ui/Tabs'
import { createLazyComponent } from '../../common/lazy'
import { navigateTo, navigateToRules, useMasterUiState, type SettingsTab } from '../../state/navigation'
import { useCampaign } from '../../state/store'
import { FileSettings } from '../files/FileSettings'
import { PlayersTab } from '../players/PlayersTab'
import { CampaignErrorBoundary } from '../shell/ErrorBoundary'
import { CampaignTab } from './CampaignTab'
import { getSettingsPages } from './pages'
import { revealTarget } from './reveal-target'
import { getRulesPage, getRulesPages } from './rules/rules-pages'
import type { SearchEntry } from './search-index'
import styles from './settings.module.css'
import { SettingsSearch } from './SettingsSearch'

const VIEWS: Record<SettingsTab, ComponentType> = {
  campaign: CampaignTab,
  players: PlayersTab,
  teams: createLazyComponent(async () => (await import('../teams/TeamsTab')).TeamsTab),
  rules: createLazyComponent(async () => (await import('./rules/HouseRules')).HouseRules),
  scoring: createLazyComponent(async () => (await import('../scoring/ScoringTab')).ScoringTab),
  rulePacks: createLazyComponent(async () => (await import('../rule-packs/RulePacksTab')).RulePacksTab),
  ruleData: createLazyComponent(async () => (await import('../rule-data/RuleDataTab')).RuleDataTab),
  editor: createLazyComponent(async () => (await import('../editor/MapEditor')).MapEditor),
  catalogues: createLazyComponent(async () => (await import('../catalogues/CataloguesTab')).CataloguesTab),
  files: FileSettings,
}

/** A tab list may contain only tabs, so this follows it in the document and `order` places it under its tab. */
function RulesPageList({ order }: { order: number }): ReactElement {
  const campaign = useCampaign()
  const pageId = useMasterUiState((state) => state.rulesPage)
  const currentId = getRulesPage(campaign, pageId).id
  return (
    <section aria-label="Kinds of house rule" className={styles.subpages} style={{ order }}>
      {getRulesPages(campaign).map(({ id, title, changeCount }) => (
        <button
          key={id}
          type="button"
          aria-current={id === currentId || undefined}
          title={changeCount ? `${changeCount} changed` : undefined}
          data-changed={changeCount || undefined}
          onClick={() => navigateToRules(id)}
        >
          {title}
        </button>
      ))}
    </section>
  )
}

function selectTab(settingsTab: SettingsTab): void {
  commitFocusedField()
  useMasterUiState.setState({ settingsTab, rulesPage: 'dates' })
}

export function SettingsScreen(): ReactElement {
  const campaign = useCampaign()
  const pages = getSettingsPages(campaign)
  const tab = useMasterUiState((state) => state.settingsTab)
  const View = VIEWS[tab]
  const panelRef = useRef<HTMLDivElement>(null)
  const [searchTarget, setSearchTarget] = useState<Pick<SearchEntry, 'textPath'> | null>(null)
  useEffect(() => {
    if (searchTarget && panelRef.current) return revealTarget(panelRef.current, searchTarget.textPath)
  }, [searchTarget])

  function openSearchEntry({ tab: settingsTab, rulesPage = 'dates', selection, textPath }: SearchEntry): void {
    useMasterUiState.setState({ settingsTab, rulesPage, ...(selection && { selection }) })
    setSearchTarget({ textPath })
  }

  return (
    <div className={styles.screen}>
      <SettingsSearch onSelect={openSearchEntry} />
      <Tabs
        className={styles.contents}
        orientation="vertical"
        selectedKey={tab}
        onSelectionChange={(id) => id !== tab && selectTab(id as SettingsTab)}
      >
        <div className={styles.sidebar}>
          <TabList aria-label="Settings" className={styles.contents}>
            {pages.map(({ id, title, icon: Icon, startsGroup }, order) => (
              <Tab key={id} id={id} className={styles.tab} style={{ order }} data-starts-group={startsGroup}>
                <Icon size={17} aria-hidden />
                {title}
              </Tab>
            ))}
          </TabList>
          {tab === 'rules' && <RulesPageList order={pages.findIndex(({ id }) => id === tab)} />}
          {campaign.phase === 'setup' && (
            <div className={styles.footer} style={{ order: pages.length }}>
              <Button size="small" icon={ArrowLeft} onPress={() => navigateTo('map')}>
                Back to set-up
              </Button>
            </div>
          )}
        </div>
        <div ref={panelRef} tabIndex={-1} className={styles.page}>
          <TabPanel key={tab} id={tab} className={styles.panel}>
            <CampaignErrorBoundary>
              <View />
            </CampaignErrorBoundary>
          </TabPanel>
        </div>
      </Tabs>
    </div>
  )
}
