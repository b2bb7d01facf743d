import { Expand, MonitorOff, Presentation, Projector, Shrink } from 'lucide-react'
import type { ReactElement } from 'react'
import { ProjectorView } from '@renderer/projector/ProjectorView'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { Row, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { hasArmies, hasMap } from '@shared/model/capabilities'
import { getActivePlayers } from '@shared/model/players'
import { closeProjector, openProjector, toggleProjectorFullScreen, useProjectorStatus } from '../../state/projector'
import { usePublicView } from '../../state/store'
import { useProjectorState } from './broadcast'
import { updateProjectorControls, useProjectorControls } from './useProjectorControls'
import { ReplayMovesButton, SceneControls, ScenePicker } from './ScenePicker'
import styles from './projector.module.css'

const CAMERA_CHOICES = [
  { id: 'fit', label: 'Fit everything' },
  { id: 'follow', label: 'Follow mine' },
]

export function ProjectorControlPanel(): ReactElement {
  const { projectorState } = useProjectorState()
  const { open, fullScreen } = useProjectorStatus()
  const kind = useProjectorControls((controls) => controls.scene.kind)
  const isMapCampaign = hasMap(usePublicView())
  return (
    <>
      <ScenePicker />
      <Stack gap={10}>
        <figure className={styles.preview} aria-label="Preview">
          <div inert>{projectorState && <ProjectorView projectorState={projectorState} />}</div>
        </figure>
        {kind === 'map' && isMapCampaign ? <MapSceneControls /> : <SceneControls />}
      </Stack>
      <Row className={styles.footer}>
        <Button
          icon={Presentation}
          tip="For one mirrored display"
          onPress={() => updateProjectorControls({ previewing: false, presenting: true })}
        >
          Present on this screen
        </Button>
        {open ? (
          <>
            <Button icon={fullScreen ? Shrink : Expand} onPress={toggleProjectorFullScreen}>
              {fullScreen ? 'Leave full screen' : 'Full screen'}
            </Button>
            <Button icon={MonitorOff} onPress={closeProjector}>
              Close the window
            </Button>
          </>
        ) : (
          <Button variant="primary" icon={Projector} onPress={openProjector}>
            Open the window
          </Button>
        )}
      </Row>
    </>
  )
}

function MapSceneControls(): ReactElement {
  const { follow, supplyOf } = useProjectorControls()
  const view = usePublicView()
  const players = getActivePlayers(view)
  const options = players.map((player) => ({
    id: player.id,
    label: player.name,
    icon: <Emblem player={player} size={18} />,
  }))
  return (
    <>
      <Row align="end">
        <SegmentedControl
          label="Camera"
          options={CAMERA_CHOICES}
          value={follow ? 'follow' : 'fit'}
          onChange={(id) => updateProjectorControls({ follow: id === 'follow' })}
        />
        {hasArmies(view) && (
          <Select
            className={styles.supply}
            label="Supply lines"
            options={[{ id: '-', label: 'Nobody’s' }, ...options]}
            value={supplyOf ?? '-'}
            onChange={(id) => updateProjectorControls({ supplyOf: id === '-' ? null : id })}
          />
        )}
      </Row>
      <Row spread>
        <MutedText small>
          To ping a hex, point at it on your map and press <kbd>P</kbd>.
        </MutedText>
        <ReplayMovesButton />
      </Row>
    </>
  )
}
