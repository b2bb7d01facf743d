import { ArrowRight, Check } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import type { Command } from '@shared/game/commands'
import { getPlayerName } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import type { BattleId } from '@shared/model/schemas'
import { getParticipation, getBattleRoster } from '@shared/rules/crusade/games'
import { getBlessingAllowance } from '@shared/rules/crusade/muster'
import { getBattle, getBattlePlayers } from '@shared/rules/battles/battles'
import { getPlayBattleError } from '@shared/rules/battles/results'
import type { Battle } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Grid, Row, Stack } from '@renderer/ui/Layout'
import { Tabs } from '@renderer/ui/Tabs'
import { Callout, MutedText } from '@renderer/ui/Text'
import { CommandErrorCallout } from '../../forces/crusade/ValidationMessage'
import { MAIN_BUTTON_PROPS } from '../../side-panel/primary-button'
import { getCurrentHistory, dispatchCommands, useCampaign, useSession } from '../../../state/store'
import { useCommandError } from '../../../common/commands'
import { useIsBriefRequested } from '../result-entry-state'
import { CrusadeResultForm } from './CrusadeResult'
import styles from './game.module.css'
import { GloryButton } from './GloryButton'
import { useMusterDrafts } from './useMusterDrafts'
import { MusterCard } from './MusterCard'

interface TabState {
  tab?: 'brief' | 'muster' | 'result'
}

// The selected tab is kept while another screen is shown.
const tabStates = new Map<string, TabState>()

function getTabState(key: string): TabState {
  const tabState = tabStates.get(key) ?? {}
  tabStates.set(key, tabState)
  return tabState
}

interface GameProps {
  campaign: Campaign
  battle: Battle
  brief: ReactNode
  /** True if the battle was opened for result entry. */
  entering: boolean
  tabState: TabState
}

function GameTabs({ campaign, battle, brief, entering, tabState }: GameProps): ReactElement {
  const players = getBattlePlayers(battle)
  const playableError = getPlayBattleError(campaign, battle)
  const unmustered = players.filter((player) => !getParticipation(campaign, battle, player).units)
  const needsMuster =
    battle.countsFor.forces && unmustered.some((player) => getBattleRoster(campaign, battle, player).length > 0)
  const drafts = useMusterDrafts(campaign, battle)
  const pendingPlayers = players.filter(drafts.isPending)
  const musterCommands = players
    .filter((player) => unmustered.includes(player) || pendingPlayers.includes(player))
    .map((player): Command => ({ type: 'muster', battle: battle.id, player, units: drafts.getDisplayedUnits(player) }))
  const musterError = useCommandError(pendingPlayers.length > 0 ? musterCommands : null)
  // A pending list can become legal without an edit, as when the points limit is raised.
  const needsConfirmation = needsMuster || (pendingPlayers.length > 0 && musterError === null)
  const isBriefRequested = useIsBriefRequested(battle.id)
  const [tab, setTab] = useState(
    entering
      ? 'result'
      : (tabState.tab ??
          (isBriefRequested || playableError || needsMuster || campaign.phase === 'challenges' ? 'brief' : 'result')),
  )
  useEffect(() => void (entering && Object.assign(tabState, { tab: 'result' })), [entering, tabState])
  const topRef = useRef<HTMLDivElement>(null)

  function openTab(next: typeof tab): void {
    Object.assign(tabState, { tab: next })
    setTab(next)
    // The button that opens this tab can be at the bottom of a long roster.
    topRef.current?.scrollIntoView({ block: 'nearest' })
  }

  function confirmMusters(): void {
    if (!dispatchCommands(musterCommands, 'the musters')) return
    drafts.discardAll()
    if (playableError) return
    const currentCampaign = getCurrentHistory().campaign
    // Blessings are announced and named on this tab.
    if (
      !battle.sides.some(
        (_, side) => getBlessingAllowance(currentCampaign, getBattle(currentCampaign, battle.id), side)?.count,
      )
    )
      openTab('result')
  }

  const enterResultButton = (
    <Button
      {...MAIN_BUTTON_PROPS}
      icon={ArrowRight}
      disabledReason={playableError ?? musterError}
      onPress={() => openTab('result')}
    >
      Enter the result
    </Button>
  )
  const briefing = (
    <Stack gap={20}>
      {brief}
      <Row className={styles.bar}>
        {needsMuster || pendingPlayers.length > 0 ? (
          <Button {...MAIN_BUTTON_PROPS} icon={ArrowRight} onPress={() => openTab('muster')}>
            Muster the forces
          </Button>
        ) : (
          enterResultButton
        )}
      </Row>
    </Stack>
  )
  const muster = (
    <Stack>
      <Grid min={380}>
        {players.map((player) => (
          <MusterCard key={player} campaign={campaign} battle={battle} player={player} drafts={drafts} />
        ))}
      </Grid>
      <Row gap={14} className={styles.bar}>
        {needsConfirmation ? (
          <>
            <Button {...MAIN_BUTTON_PROPS} icon={Check} disabledReason={musterError} onPress={confirmMusters}>
              Confirm the musters
            </Button>
            <MutedText>Blessings are worked out once every force is mustered.</MutedText>
          </>
        ) : (
          enterResultButton
        )}
      </Row>
    </Stack>
  )
  const result = playableError ? (
    <Callout>{playableError}</Callout>
  ) : (
    <Stack>
      {pendingPlayers.map((player) => (
        <Callout key={player} tone="accent">
          The changes to the muster of {getPlayerName(campaign, player)} are not confirmed. The result is recorded for
          the units below.
        </Callout>
      ))}
      <CrusadeResultForm
        campaign={campaign}
        battle={battle}
        renderError={(command, onRecorded) => <CommandErrorCallout command={command} onDone={onRecorded} />}
        onSubmit={dispatchCommands}
      />
    </Stack>
  )
  return (
    <div className={styles.game}>
      <div ref={topRef} className={styles.glory}>
        {battle.countsFor.forces && <GloryButton battle={battle.id} />}
      </div>
      <Tabs
        label="The battle"
        value={tab}
        onChange={openTab}
        tabs={[
          { id: 'brief', label: 'Brief', content: briefing },
          ...(battle.countsFor.forces ? [{ id: 'muster' as const, label: 'Muster', content: muster }] : []),
          { id: 'result', label: 'Result', content: result },
        ]}
      />
    </div>
  )
}

/** An unplayed battle, with tabs for its brief, muster and result. */
export function CrusadeGame(props: { battle: BattleId } & Pick<GameProps, 'brief' | 'entering'>): ReactElement {
  const campaign = useCampaign()
  const battle = getBattle(campaign, props.battle)
  const file = useSession((session) => session.file?.token)
  const key = [file, battle.id, battle.games.length, ...getBattlePlayers(battle)].join('/')
  return <GameTabs key={key} {...props} campaign={campaign} battle={battle} tabState={getTabState(key)} />
}
