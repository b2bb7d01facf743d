import { TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import type { DeviceSummary } from '@shared/ipc/phone-contract'
import { formatCount } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { Section } from '@renderer/ui/Layout'
import { MutedText, Tag } from '@renderer/ui/Text'
import { tryCallMain } from '../../state/bridge'
import { useCampaign } from '../../state/store'
import styles from './phones.module.css'

interface Props {
  campaignId: string
  devices: readonly DeviceSummary[]
}

export function DeviceList({ campaignId, devices }: Props): ReactElement {
  const pending = devices.filter(({ state }) => state === 'pending')
  const confirmed = devices.filter(({ state }) => state === 'confirmed')
  const uncontestedIds = pending.flatMap(({ id, isContested }) => (isContested ? [] : id))
  const hasContested = uncontestedIds.length < pending.length
  if (devices.length === 0) return <MutedText>No device has joined yet.</MutedText>
  return (
    <>
      {pending.length > 0 && (
        <Section
          level={3}
          title="Waiting for you"
          detail={hasContested && 'Where a name is claimed twice, ask the player for the number on their screen.'}
          actions={
            uncontestedIds.length > 0 && (
              <Button
                variant="primary"
                size="small"
                onPress={() => void tryCallMain('confirmDevices', { campaignId, ids: uncontestedIds })}
              >
                Confirm {formatCount(uncontestedIds.length, 'device')}
              </Button>
            )
          }
        >
          <DeviceRows label="Waiting devices" campaignId={campaignId} devices={pending} />
        </Section>
      )}
      {confirmed.length > 0 && (
        <Section level={3} title="Confirmed">
          <DeviceRows label="Confirmed devices" campaignId={campaignId} devices={confirmed} />
        </Section>
      )}
    </>
  )
}

/** In order of arrival, so that a new device never moves a row under the pointer. */
function DeviceRows({ label, campaignId, devices }: Props & { label: string }): ReactElement {
  const { players } = useCampaign()
  return (
    <ul aria-label={label} className={styles.devices}>
      {devices.map(({ id, player: playerId, state, code, model, isConnected, isContested }) => {
        const player = players[playerId]
        if (!player) return null
        const [isPending, deviceName] = [state === 'pending', `${player.name}, ${model} ${code}`]
        const revokeLabel = isPending ? 'Refuse' : 'Revoke'
        return (
          <li key={id} data-contested={isContested || undefined}>
            <div className={styles.owner}>
              <PlayerBadge player={player} />
            </div>
            {isContested && (
              <Tag bare tone="bad" icon={TriangleAlert}>
                Name claimed twice
              </Tag>
            )}
            {!isPending && (
              <Tag bare tone={isConnected ? 'good' : 'plain'}>
                {isConnected ? 'Connected' : 'Not connected'}
              </Tag>
            )}
            <span className={styles.model}>
              {model} <strong>{code}</strong>
            </span>
            {isPending && (
              <Button
                size="small"
                aria-label={`Confirm ${deviceName}`}
                onPress={() => void tryCallMain('confirmDevices', { campaignId, ids: [id] })}
              >
                Confirm
              </Button>
            )}
            <Button
              size="small"
              variant="quiet"
              aria-label={`${revokeLabel} ${deviceName}`}
              onPress={() => void tryCallMain('revokeDevice', { campaignId, id })}
            >
              {revokeLabel}
            </Button>
          </li>
        )
      })}
    </ul>
  )
}
