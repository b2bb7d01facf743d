import type { ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import type { HexId } from '@shared/model/schemas'
import type { SceneContent, ProjectorState } from '@shared/views/projector/projector-state'
import { getChapterDuration } from '@shared/views/projector/story-timing'
import { ScoreChart } from '../print/map/ScoreChart'
import { Emblem } from '../ui/Emblem'
import { Logo } from '../ui/Picture'
import { StoryText } from '../ui/StoryText'
import { BattleScene } from './BattleScene'
import { BattleListScene } from './BattleSchedule'
import { ForceScene } from './ForceScene'
import { ProjectorMap } from './LiveMap'
import { DraftPickCard } from './DraftPickCard'
import { NewsTicker } from './NewsTicker'
import { PhotoScene } from './PhotoScene'
import { AutoPager } from './Pages'
import { WithPhoneColumn } from './PhoneColumn'
import { RollCard } from './RollCard'
import styles from './ProjectorView.module.css'
import { ProjectorStandings } from './Standings'

interface Props {
  projectorState: ProjectorState | null
  onPing?: (hex: HexId) => void
}

/** The public display, shared by the projector window, the master's preview and presentation mode. */
export function ProjectorView({ projectorState, onPing }: Props): ReactElement {
  return (
    <WithPhoneColumn projectorState={projectorState}>
      <div className={styles.screen} data-scene={projectorState?.content.kind}>
        <div className={styles.stage}>
          {projectorState ? (
            <>
              <div className={styles.scene}>
                <SceneContent projectorState={projectorState} onPing={onPing} />
              </div>
              <Footer projectorState={projectorState} />
            </>
          ) : (
            <div className={styles.idle}>
              <Title text="Hexmarshal" />
              <p>Open a campaign in the main window to show it here.</p>
            </div>
          )}
        </div>
      </div>
    </WithPhoneColumn>
  )
}

/** Has a fixed height, so that a roll neither overlaps nor resizes the scene. */
function Footer({ projectorState }: { projectorState: ProjectorState }): ReactElement | null {
  const { content, roll, players, news } = projectorState
  if (content.kind === 'blackout' || content.kind === 'story') return null
  return (
    <div className={styles.footer}>
      {roll ? <RollCard roll={roll} players={players} /> : <NewsTicker key={news[0]} news={news} />}
    </div>
  )
}

function SceneContent({ projectorState, onPing }: Props & { projectorState: ProjectorState }): ReactElement {
  const { content, heading } = projectorState
  if (content.kind === 'blackout') return <div className={styles.blackout} role="img" aria-label="Blackout" />
  if (content.kind === 'photos') return <PhotoScene key={content.photos[0]?.image} photos={content.photos} />
  const isLeague = !hasMap(heading)
  if (content.kind === 'story' || (content.kind === 'map' && !isLeague)) {
    const draftPick = content.kind === 'map' ? content.draftPick : null
    const pickingPlayer = projectorState.players[draftPick?.player ?? '']
    return (
      <div className={styles.mapLayout}>
        {isLeague ? (
          <div>
            <div className={styles.column}>
              <Title text="Standings" />
              <ProjectorStandings projectorState={projectorState} wide />
            </div>
          </div>
        ) : (
          <ProjectorMap projectorState={projectorState} onPing={onPing} />
        )}
        <div className={styles.column}>
          <header>
            <div className={styles.logo}>
              <Logo image={heading.logo} height="2.6em" />
            </div>
            <Title text={heading.name} />
            {content.kind === 'story' ? (
              <ChapterProgress {...content} />
            ) : (
              <p className={styles.when}>{projectorState.heading.when}</p>
            )}
          </header>
          {draftPick && pickingPlayer && <DraftPickCard player={pickingPlayer} subject={draftPick.subject} />}
          {!isLeague && <ProjectorStandings projectorState={projectorState} />}
          {content.kind === 'story' && <ChapterText key={content.chapter} {...content} />}
        </div>
      </div>
    )
  }
  const owner = content.kind === 'force' ? projectorState.players[content.force.player] : undefined
  return (
    <div className={styles.column}>
      <header className={styles.banner}>
        {owner && <Emblem player={owner} size="2.6em" />}
        <Title text={content.kind === 'map' ? 'Standings' : content.title} />
        <div>
          <p>{heading.name}</p>
          <p className={styles.when}>{heading.when}</p>
        </div>
        <Logo image={heading.logo} height="2.6em" />
      </header>
      {content.kind === 'map' && <ProjectorStandings projectorState={projectorState} wide />}
      {content.kind === 'battles' && (
        <BattleListScene projectorState={projectorState} fixtures={content.fixtures} byes={content.byes} />
      )}
      {content.kind === 'battle' && (
        <BattleScene key={content.brief.id} projectorState={projectorState} brief={content.brief} />
      )}
      {content.kind === 'force' && <ForceScene key={content.force.id} force={content.force} />}
      {content.kind === 'chart' && (
        <ScoreChart
          className={styles.chart}
          theme="dark"
          height={340}
          players={content.owners}
          scoresByTurn={content.scoresByTurn}
          firstTurn={content.firstTurn}
        />
      )}
    </div>
  )
}

function Title({ text }: { text: string }): ReactElement {
  return (
    <h2 className={styles.title} data-long={text.length > 32 || undefined}>
      {text}
    </h2>
  )
}

type StoryContent = Extract<SceneContent, { kind: 'story' }>

function ChapterProgress({ chapter, last }: StoryContent): ReactElement {
  return (
    <>
      <p className={styles.when}>The story so far · {chapter === 0 ? 'The start' : `Turn ${chapter}`}</p>
      <div className={styles.chapters}>
        {Array.from({ length: last + 1 }, (_, index) => (
          <i key={index} data-told={index <= chapter || undefined} />
        ))}
      </div>
    </>
  )
}

function ChapterText(content: StoryContent): ReactElement {
  const { story, results } = content
  return (
    <AutoPager className={styles.narrative} duration={getChapterDuration(content)}>
      {story && <StoryText text={story} />}
      {results.map((result, index) => (
        <p key={index} className={styles.result}>
          {result}
        </p>
      ))}
    </AutoPager>
  )
}
