import { useState, type ReactElement } from 'react'
import { Emblem } from '@renderer/ui/Emblem'
import { getActivePlayers } from '@shared/model/players'
import { usePlayerState } from '../state/player-state'
import { selectPlayer, useDevice } from '../state/store'
import { joinAsPlayer } from '../transport/live'
import { Button, Row, Section } from '../ui/controls'
import { Screen, ScreenHeader } from '../ui/Screen'

/** Shown by the live app until the laptop sends a view. */
export function JoinScreen(): ReactElement {
  const { session, connection } = useDevice()
  const [error, setError] = useState<string | null>(null)
  const [isChangingName, setChangingName] = useState(false)
  const device = session?.device
  const isPickingName =
    session && (!device || device.state === 'revoked' || (device.state === 'pending' && isChangingName))
  async function handlePick(player: string): Promise<void> {
    setError(await joinAsPlayer({ player }))
    setChangingName(false)
  }
  return (
    <>
      <ScreenHeader
        title={session?.campaignName ?? 'Hexmarshal'}
        subtitle={connection === 'connected' ? 'Join the campaign' : 'Connecting…'}
      />
      <main className="content">
        {connection === 'offline' && (
          <p className="card">
            The laptop does not answer. Check that you are on its network, and that it lets phones connect.
          </p>
        )}
        {device?.state === 'revoked' && (
          <p className="card">The master has disconnected this phone. Pick your name to ask again.</p>
        )}
        {error && (
          <p role="alert" data-tone="bad">
            {error}
          </p>
        )}
        {isPickingName && (
          <Section title="Who are you?">
            {session.players
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map(({ id, name }) => (
                <Row key={id} title={name} onPress={() => void handlePick(id)} />
              ))}
          </Section>
        )}
        {device?.state === 'pending' && !isPickingName && (
          <Section title="Waiting for the master">
            <div className="card">
              <h3>{session?.players.find(({ id }) => id === device.player)?.name}</h3>
              <p className="muted">Show the master this number. They confirm your phone once.</p>
              <p className="code">{device.code}</p>
            </div>
            <Button onPress={() => setChangingName(true)}>Pick another name</Button>
          </Section>
        )}
      </main>
    </>
  )
}

/** Shown by an exported page until a name is picked. */
export function NameScreen(): ReactElement {
  const { view } = usePlayerState()
  return (
    <Screen subtitle={`Turn ${view.turn}`}>
      <Section title="Who are you?">
        {getActivePlayers(view).map((player) => (
          <Row
            key={player.id}
            icon={<Emblem player={player} size={30} />}
            title={player.name}
            detail={player.person}
            onPress={() => selectPlayer(player.id)}
          />
        ))}
      </Section>
    </Screen>
  )
}
