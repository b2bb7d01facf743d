import { useEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react'
import { getOpenPrompts } from '@shared/game/ruleset'
import type { Phase } from '@shared/model/campaign'
import { findHex } from '@shared/model/hexes'
import { PHASE_NAMES } from '@shared/rules/turn/phases'
import { joinClassNames } from '@renderer/ui/class-names'
import { MutedText } from '@renderer/ui/Text'
import { useLastRoll } from '../prompts/prompt-state'
import { PromptFrame } from '../prompts/PromptFrame'
import { useCampaign } from '../../state/store'
import { useMasterUiState, useSelectedId, type Selection } from '../../state/navigation'
import { CampaignErrorBoundary } from '../shell/ErrorBoundary'
import { restoreLostFocus } from '../../common/keyboard'
import { createLazyComponent } from '../../common/lazy'
import { findMainButton } from './primary-button'
import styles from './panel.module.css'
import { Row } from '@renderer/ui/Layout'
import { RecordGameButton } from '../battles/RecordGameButton'
import { OpenBattleList } from './BattleList'
import { hasSelfArrangedGames } from '@shared/model/capabilities'

const Inspector = createLazyComponent(async () => (await import('../inspector/Inspector')).Inspector)

/** Excludes setup and orders, where an accidental Enter would start the draft or reveal every order. */
const MAIN_BUTTON_FOCUS_PHASES: Phase[] = ['challenges', 'battles', 'report']

/** The selected hex or army, while it exists. */
export function useInspectedSelection(): Selection | null {
  const campaign = useCampaign()
  const selection = useMasterUiState((state) => state.selection)
  if (selection?.kind === 'hex') return findHex(campaign, selection.id) ? selection : null
  return selection?.kind === 'army' && campaign.armies[selection.id] ? selection : null
}

/** One queue at a time, because the map can highlight the hexes of only one prompt. */
function ActivePrompt(): ReactElement | null {
  const campaign = useCampaign()
  const battle = useSelectedId('battle')
  const lastRollQueue = useLastRoll()?.queue
  const queues = useMemo(() => getOpenPrompts(campaign).map(({ prompt }) => prompt.queue), [campaign])
  const queue =
    queues.find((id) => id === battle) ??
    queues.find((id) => id === lastRollQueue) ??
    queues.find((id) => !campaign.battles[id]) ??
    queues[0] ??
    lastRollQueue
  return queue === undefined ? null : <PromptFrame queue={queue} />
}

interface Props {
  detail: string
  /** Pinned above the buttons. */
  waiting?: ReactNode
  buttons: ReactNode
  children?: ReactNode
}

/** An inspector covers the phase's lists, but never a waiting prompt or the main button. */
export function PhaseFrame({ detail, waiting, buttons, children }: Props): ReactElement {
  const campaign = useCampaign()
  const { phase } = campaign
  const inspected = useInspectedSelection()
  const inspecting = inspected !== null
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(
    () => restoreLostFocus(MAIN_BUTTON_FOCUS_PHASES.includes(campaign.phase) ? findMainButton() : null),
    [campaign],
  )
  useEffect(() => restoreLostFocus(heading.current), [inspecting])

  return (
    <div className={joinClassNames(styles.phase, inspecting && styles.inspecting)}>
      <div className={styles.scroll}>
        {!inspecting && (
          <div className={styles.heading}>
            <Row spread>
              <h2 ref={heading} tabIndex={-1}>
                {PHASE_NAMES[phase]}
              </h2>
              {!(phase === 'battles' && hasSelfArrangedGames(campaign)) && (
                <RecordGameButton size="small" variant="quiet" />
              )}
            </Row>
            <MutedText>{detail}</MutedText>
          </div>
        )}
        <ActivePrompt />
        {inspected && (
          <CampaignErrorBoundary key={inspected.id}>
            <Inspector selection={inspected} />
          </CampaignErrorBoundary>
        )}
        <div className={styles.body} hidden={inspecting}>
          {children}
          {(phase === 'orders' || phase === 'report') && <OpenBattleList />}
        </div>
      </div>
      <div className={styles.foot}>
        {!inspecting && waiting}
        <div className={styles.buttons}>{buttons}</div>
      </div>
    </div>
  )
}
