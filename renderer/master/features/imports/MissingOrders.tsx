import { Copy } from 'lucide-react'
import type { ReactElement } from 'react'
import { getPlayerName } from '@shared/model/players'
import { formatList, formatCount } from '@shared/util/text-format'
import { formatReminder } from '@shared/formats/orders/reminder'
import { getPlayersWithoutOrders } from '@shared/rules/turn/orders'
import { Button } from '@renderer/ui/Button'
import { showNotice } from '@renderer/ui/notices'
import { MutedText } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import styles from './imports.module.css'

const MAX_LISTED_PLAYERS = 8

export function MissingOrders(): ReactElement {
  const campaign = useCampaign()
  const names = getPlayersWithoutOrders(campaign).map((player) => getPlayerName(campaign, player))
  if (names.length === 0) return <MutedText>Everyone’s orders are in.</MutedText>
  const overflowCount = names.length - MAX_LISTED_PLAYERS

  function copyReminder(): void {
    navigator.clipboard.writeText(formatReminder(campaign)).then(
      () => showNotice('Reminder copied. Paste it into your group’s chat.', 'good'),
      () => showNotice('The clipboard could not be reached. Click the window and try again.', 'bad'),
    )
  }

  return (
    <div className={styles.missing}>
      <MutedText>
        Waiting for{' '}
        {formatList(
          overflowCount > 1 ? [...names.slice(0, MAX_LISTED_PLAYERS), formatCount(overflowCount, 'other')] : names,
        )}
        .
      </MutedText>
      <Button size="small" variant="quiet" icon={Copy} onPress={copyReminder}>
        Copy reminder
      </Button>
    </div>
  )
}
