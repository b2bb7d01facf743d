import { useState, type ReactElement } from 'react'
import type { PhoneServerStatus } from '@shared/ipc/phone-contract'
import { Dialog } from '@renderer/ui/Dialog'
import { Row, Stack } from '@renderer/ui/Layout'
import { QrCode } from '@renderer/ui/QrCode'
import { Callout, MutedText } from '@renderer/ui/Text'
import { Checkbox, SegmentedControl, Switch } from '@renderer/ui/Toggles'
import { callMain, showError } from '../../state/bridge'
import { getPhoneUrl, usePhones } from '../../state/phones'
import { getCurrentHistory, useSession } from '../../state/store'
import { DeviceList } from './DeviceList'
import { createLobbyPayload } from './lobby'
import styles from './phones.module.css'

async function setServerEnabled(campaignId: string, isEnabled: boolean): Promise<void> {
  if (!isEnabled) return void (await callMain('stopPhoneServer', { campaignId }))
  const payload = createLobbyPayload(getCurrentHistory().campaign)
  await callMain('startPhoneServer', { campaignId, ...payload })
}

export function PhonesPanel({ onClose }: { onClose(): void }): ReactElement {
  const campaignId = useSession(({ file }) => file?.campaignId ?? '')
  const server = usePhones((state) => state.server)
  const url = usePhones(getPhoneUrl)
  const [requestedState, setRequestedState] = useState<boolean | null>(null)

  function handleSwitch(isEnabled: boolean): void {
    if (requestedState !== null) return
    setRequestedState(isEnabled)
    void setServerEnabled(campaignId, isEnabled)
      .catch(showError)
      .finally(() => setRequestedState(null))
  }

  return (
    <Dialog title="Phones" size="medium" onClose={onClose}>
      <Stack gap={16}>
        <Row spread wrap>
          <Switch label="Let phones connect" value={requestedState ?? server !== null} onChange={handleSwitch} />
          {server && <span className={styles.address}>{url ?? `http://127.0.0.1:${server.port}`}</span>}
        </Row>
        {server ? (
          <>
            <Invitation server={server} url={url} />
            <DeviceList campaignId={campaignId} devices={server.devices} />
          </>
        ) : (
          <MutedText>
            Players on the same Wi-Fi as this laptop can give orders, report battles and keep their forces from their
            phones’ browsers. What they send waits in your inbox. It needs no internet and no account.
          </MutedText>
        )}
        <Troubleshooting />
        <MutedText small>
          The link is not encrypted. Use it on a local network that you trust. It closes with the campaign.
        </MutedText>
      </Stack>
    </Dialog>
  )
}

function Invitation({ server, url }: { server: PhoneServerStatus; url: string | null }): ReactElement {
  const isShownOnProjector = usePhones((state) => state.isShownOnProjector)
  if (url === null)
    return (
      <Callout tone="bad">This laptop is on no network. Join the Wi-Fi or a hotspot, and the code will appear.</Callout>
    )
  return (
    <Row gap={16} align="start">
      <QrCode text={url} size="132px" />
      <Stack gap={10}>
        <p>Each player scans the code and picks their name. You confirm each device once.</p>
        <Checkbox
          label="Show the code, and who has reported, on the projector"
          value={isShownOnProjector}
          onChange={(value) => usePhones.setState({ isShownOnProjector: value })}
        />
        {server.urls.length > 1 && (
          <SegmentedControl
            label="This laptop’s addresses"
            className={styles.addresses}
            options={server.urls.map((id) => ({ id, label: new URL(id).hostname }))}
            value={url}
            onChange={(selectedUrl) => usePhones.setState({ selectedUrl })}
          />
        )}
        {server.hasPortChanged && (
          <Callout tone="accent">
            Another program has the usual port, so the address is new. Players must scan again.
          </Callout>
        )}
      </Stack>
    </Row>
  )
}

function Troubleshooting(): ReactElement {
  return (
    <details className={styles.troubleshooting}>
      <summary>If a phone cannot connect</summary>
      <ol>
        <li>Put the phone on the same Wi-Fi as this laptop. Turn off its mobile data and any VPN.</li>
        <li>Type the whole address, with http:// and the number after the colon. If there are several, try each.</li>
        <li>Allow Hexmarshal through this laptop’s firewall. On Windows, mark the network as private.</li>
        <li>
          Guest Wi-Fi often keeps devices apart. Start a hotspot on this laptop or on a phone, and have everyone join
          it.
        </li>
        <li>
          With no network at all, use “Export turn page” on Reports, and paste the players’ messages into the inbox.
        </li>
      </ol>
    </details>
  )
}
