import { useMemo, type ReactElement } from 'react'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { Picture } from '@renderer/ui/Picture'
import { StoryText } from '@renderer/ui/StoryText'
import { createBattleBrief } from '@shared/game/battle-brief'
import { getPlayer } from '@shared/model/players'
import type { BattleId } from '@shared/model/schemas'
import { getBattle } from '@shared/rules/battles/battles'
import { formatCount } from '@shared/util/text-format'
import { usePlayerState } from '../../state/player-state'
import { useIsLive } from '../../state/store'
import { Disclosure, FactList, Section } from '../../ui/controls'
import { Screen } from '../../ui/Screen'
import { ActionList } from '../ActionScreen'
import { PhotoButton } from './PhotoButton'

export function BattleScreen({ battleId }: { battleId: BattleId }): ReactElement {
  const { view, campaign } = usePlayerState()
  const isLive = useIsLive()
  const brief = useMemo(() => createBattleBrief(campaign, getBattle(campaign, battleId)), [campaign, battleId])
  // The rules' state has no stories or pictures.
  const { story = '', photos = [] } = view.battles.find(({ id }) => id === battleId) ?? {}
  return (
    <Screen subtitle="Battle brief">
      <div className="card">
        <h2 className="title">{brief.title}</h2>
        <p className="muted">{brief.location}</p>
        {brief.result && <p data-tone="accent">{brief.result}</p>}
        <FactList lines={brief.lines} />
        {story && <StoryText text={story} />}
        {/* An exported page has no battle photos. */}
        {isLive &&
          photos.map(({ image, caption }) => (
            <Picture key={image} image={image} alt={caption || 'A photo of the battle'} className="photo" />
          ))}
      </div>
      <Section title="For this battle">
        <ActionList scope="battle" target={battleId} />
        <PhotoButton battle={battleId} />
      </Section>
      <Section title="The sides">
        {brief.sides.map((side, index) => (
          <div key={index} className="card">
            <p className="muted">
              {[side.role === 'attacker' && 'Attacker', side.role === 'defender' && 'Defender', side.pointsReason]
                .filter(Boolean)
                .join(' · ')}
            </p>
            <FactList lines={side.lines} />
            {side.players.map(({ player, lines, units }) => (
              <div key={player} className="stack">
                <h3>
                  <PlayerBadge player={getPlayer(campaign, player)} size={26} />
                </h3>
                <FactList lines={lines} />
                {units.length > 0 && (
                  <Disclosure title={formatCount(units.length, 'unit')}>
                    {units.map((unit) => (
                      <div key={unit.id}>
                        <p className="spread">
                          {unit.name} <span className="muted">{unit.points} pts</span>
                        </p>
                        <FactList lines={unit.lines} />
                      </div>
                    ))}
                  </Disclosure>
                )}
              </div>
            ))}
          </div>
        ))}
      </Section>
    </Screen>
  )
}
