// prettier-ignore
import {
  BookOpen, ChartLine, EyeOff, Footprints, Images, Map, Pause, Play, Repeat, SkipBack, SkipForward, Sword, Swords, Users, type LucideIcon,
} from 'lucide-react'
import type { ReactElement } from 'react'
import { Button, IconButton } from '@renderer/ui/Button'
import { hasMap } from '@shared/model/capabilities'
import type { PublicView } from '@shared/views/public/types'
import { getAnimatedMoves } from '@shared/views/projector/animation-events'
import type { ProjectorScene } from '@shared/views/projector/projector-state'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { findCurrentBattle } from '@shared/views/projector/scene-selection'
import { createGallery } from '@shared/views/public/gallery'
import { useCampaign, usePublicView } from '../../state/store'
import {
  updateProjectorControls,
  requestMapAnimation,
  stepStory,
  toggleStory,
  useProjectorControls,
} from './useProjectorControls'
import styles from './projector.module.css'

interface SceneOption {
  label: string
  icon: LucideIcon
  /** The scene, or the reason that it is unavailable. */
  scene: ProjectorScene | string
  kind: ProjectorScene['kind']
}

function getSceneOptions(view: PublicView, hasPhotos: boolean): SceneOption[] {
  const { mapMode, phase, firstTurn, turn, forces } = view
  const battle = findCurrentBattle(view)
  const createOption = (
    kind: ProjectorScene['kind'],
    label: string,
    icon: LucideIcon,
    scene: SceneOption['scene'],
  ): SceneOption => ({
    kind,
    label,
    icon,
    scene,
  })
  return [
    createOption('map', hasMap({ mapMode }) ? 'Map and standings' : 'Standings', Map, { kind: 'map' }),
    createOption('battles', 'Tonight’s battles', Swords, { kind: 'battles' }),
    createOption(
      'battle',
      'One battle',
      Sword,
      battle ? { kind: 'battle', id: battle.id } : 'This turn has no battles yet.',
    ),
    createOption(
      'force',
      'One force',
      Users,
      forces[0] ? { kind: 'force', id: forces[0].id } : 'There are no forces yet.',
    ),
    createOption(
      'photos',
      'Photos',
      Images,
      hasPhotos ? { kind: 'photos', startIndex: 0 } : 'Add a photo on a battle’s page first.',
    ),
    createOption('chart', 'Chart', ChartLine, { kind: 'chart' }),
    createOption(
      'story',
      'The story so far',
      BookOpen,
      phase === 'setup' ? 'The war has not begun.' : { kind: 'story', chapter: 0, first: firstTurn, last: turn },
    ),
    createOption('blackout', 'Blackout', EyeOff, { kind: 'blackout' }),
  ]
}

/** It shows only public data and opens no menu, so presentation mode can show it too. */
export function ScenePicker(): ReactElement {
  const current = useProjectorControls((controls) => controls.scene.kind)
  const isLooping = useProjectorControls((controls) => controls.loopStepIndex !== null)
  const hasPhotos = createGallery(useCampaign()).length > 0
  return (
    <div className={styles.scenes} role="group" aria-label="Scene">
      {getSceneOptions(usePublicView(), hasPhotos).map(({ kind, label, icon, scene }) => (
        <Button
          key={kind}
          icon={icon}
          pressed={kind === current}
          disabledReason={typeof scene === 'string' ? scene : null}
          onPress={() => typeof scene !== 'string' && updateProjectorControls({ scene, playing: kind === 'story' })}
        >
          {label}
        </Button>
      ))}
      <Button
        icon={Repeat}
        pressed={isLooping}
        onPress={() => updateProjectorControls({ loopStepIndex: isLooping ? null : 0 })}
      >
        Loop the scenes
      </Button>
    </div>
  )
}

/** Selects the current scene's battle, force or story chapter. */
export function SceneControls(): ReactElement | null {
  const { battles, forces } = usePublicView()
  const { scene, playing } = useProjectorControls()
  if (scene.kind === 'story') {
    const [first, last] = [scene.chapter === 0, scene.chapter === scene.last]
    return (
      <div className={styles.details} role="group" aria-label="Story">
        <IconButton
          {...REPEATABLE_PROPS}
          icon={SkipBack}
          label="Previous turn"
          disabledReason={first ? 'This is the start.' : null}
          onPress={() => stepStory(-1)}
        />
        <IconButton icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} onPress={toggleStory} />
        <IconButton
          {...REPEATABLE_PROPS}
          icon={SkipForward}
          label="Next turn"
          disabledReason={last ? 'This is the latest turn.' : null}
          onPress={() => stepStory(1)}
        />
        <span role="status">{first ? 'The start' : `Turn ${scene.chapter} of ${scene.last}`}</span>
      </div>
    )
  }
  if (scene.kind !== 'battle' && scene.kind !== 'force') return null
  const subjects = scene.kind === 'battle' ? battles.map(({ id, title }) => ({ id, name: title })) : forces
  return (
    <div className={styles.details} role="group" aria-label={scene.kind === 'battle' ? 'Battle' : 'Force'}>
      {subjects.map(({ id, name }) => (
        <Button
          key={id}
          size="small"
          pressed={id === scene.id}
          onPress={() => updateProjectorControls({ scene: { ...scene, id } })}
        >
          <span className={styles.subject}>{name}</span>
        </Button>
      ))}
    </div>
  )
}

/** Replays this turn's move animations. */
export function ReplayMovesButton(): ReactElement {
  const replayError = getAnimatedMoves(usePublicView()).length > 0 ? null : 'No army has moved this turn.'
  return (
    <Button icon={Footprints} disabledReason={replayError} onPress={() => requestMapAnimation({ kind: 'moves' })}>
      Replay the moves
    </Button>
  )
}
