import { LogOut } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { ProjectorView } from '@renderer/projector/ProjectorView'
import { Button } from '@renderer/ui/Button'
import { Row } from '@renderer/ui/Layout'
import { hasArmies } from '@shared/model/capabilities'
import { getActivePlayers } from '@shared/model/players'
import { muteActions } from '../../state/actions'
import { getCurrentHistory, usePublicView } from '../../state/store'
import { BattlePromptPanel } from './BattleDice'
import { useProjectorState } from './broadcast'
import {
  updateProjectorControls,
  requestMapAnimation,
  stepStory,
  toggleStory,
  useProjectorControls,
} from './useProjectorControls'
import { ReplayMovesButton, SceneControls, ScenePicker } from './ScenePicker'
import styles from './projector.module.css'
import { TurnControls } from './TurnControls'

const IDLE_TIMEOUT_MS = 3000
const STORY_KEYS: Record<string, () => void> = {
  PageUp: () => stepStory(-1),
  PageDown: () => stepStory(1),
  k: toggleStory,
}

/** The projector view in the master's window, with controls that appear on pointer or keyboard activity. */
export function PresentationView(): ReactElement {
  const { projectorState } = useProjectorState()
  const { scene, supplyOf } = useProjectorControls()
  const view = usePublicView()
  const [areControlsVisible, setAreControlsVisible] = useState(true)
  const [leaving, setLeaving] = useState(false)
  const [rolling, setRolling] = useState(false)
  const [stepsBefore] = useState(() => getCurrentHistory().undoSteps.length)
  const rootRef = useRef<HTMLDivElement>(null)

  // A menu action could open a file dialog or make a hidden change to the campaign.
  useEffect(() => muteActions(), [])

  useEffect(() => {
    let timer = 0
    const showControls = (): void => {
      setAreControlsVisible(true)
      clearTimeout(timer)
      timer = window.setTimeout(() => setAreControlsVisible(false), IDLE_TIMEOUT_MS)
    }
    const abortController = new AbortController()
    const options = { capture: true, signal: abortController.signal }
    const handleKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Tab') showControls()
      else if (event.key === 'Escape') setLeaving((isConfirming) => !isConfirming)
      STORY_KEYS[event.key]?.()
      // Block the shortcuts of the hidden interface.
      if (!/^(Tab|Enter| |Arrow.*|[-+=0-6]|Home|Backspace)$/.test(event.key)) event.stopImmediatePropagation()
    }
    window.addEventListener('keydown', handleKeyDown, options)
    window.addEventListener('pointermove', showControls, options)
    rootRef.current?.focus()
    showControls()
    return () => {
      abortController.abort()
      clearTimeout(timer)
    }
  }, [])

  return (
    <div
      ref={rootRef}
      className={styles.presentationView}
      tabIndex={-1}
      data-stirred={areControlsVisible || leaving || rolling || undefined}
    >
      <div className={styles.viewport}>
        {projectorState && (
          <ProjectorView projectorState={projectorState} onPing={(hex) => requestMapAnimation({ kind: 'ping', hex })} />
        )}
      </div>
      {rolling && scene.kind !== 'blackout' && <BattlePromptPanel />}
      {leaving ? (
        <Row className={styles.bar} role="alertdialog" aria-label="Leave the presentation?" gap={12}>
          <h1>Leave the presentation?</h1>
          <p>The master’s screen shows the players’ secrets and your notes.</p>
          <Button variant="primary" autoFocus onPress={() => setLeaving(false)}>
            Keep presenting
          </Button>
          <Button onPress={() => updateProjectorControls({ presenting: false })}>Stop presenting</Button>
        </Row>
      ) : (
        <div className={styles.bar}>
          <SceneControls />
          {scene.kind === 'map' && hasArmies(view) && (
            <div className={styles.details} role="group" aria-label="Supply lines">
              <ReplayMovesButton />
              <span>Supply lines</span>
              {getActivePlayers(view).map(({ id, name }) => (
                <Button
                  key={id}
                  size="small"
                  pressed={id === supplyOf}
                  onPress={() => updateProjectorControls({ supplyOf: id === supplyOf ? null : id })}
                >
                  <span className={styles.subject}>{name}</span>
                </Button>
              ))}
            </div>
          )}
          <Row spread>
            <ScenePicker />
            <Row className={styles.actions}>
              <TurnControls stepsBefore={stepsBefore} rolling={rolling} onRolling={setRolling} />
              <Button icon={LogOut} onPress={() => setLeaving(true)}>
                Leave
              </Button>
            </Row>
          </Row>
        </div>
      )}
    </div>
  )
}
