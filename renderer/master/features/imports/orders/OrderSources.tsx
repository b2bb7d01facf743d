import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { getAllArmies } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import { formatCount } from '@shared/util/text-format'
import { formatHexLabel } from '@shared/model/hexes'
import { IconButton } from '@renderer/ui/Button'
import { DropZone } from '@renderer/ui/DropZone'
import { Callout } from '@renderer/ui/Text'
import { TextArea } from '@renderer/ui/TextField'
import styles from '../imports.module.css'
import type { OrderSheets } from './useOrderSheets'
import { showNotice } from '@renderer/ui/notices'
import { showError } from '../../../state/bridge'
import { pasteMessages } from '../../inbox/paste-messages'

interface Props {
  campaign: Campaign
  sheets: OrderSheets
  sealed: boolean
}

/** Sends any turn-page messages in `text` to the inbox, and passes the rest to `takeText`. */
function divertMessages(text: string, takeText: (text: string) => void): void {
  if (!text.includes('HXM1-')) return takeText(text)
  pasteMessages(text).then(({ notice, errors, otherText }) => {
    showNotice([notice ?? [], errors].flat().join(' '), errors.length > 0 ? 'bad' : 'good')
    if (otherText.trim() !== '') takeText(otherText)
  }, showError)
}

export function OrderSources({ campaign, sheets, sealed }: Props): ReactElement {
  const [army, other = army] = getAllArmies(campaign)
  const example =
    army && other
      ? `${army.name} to ${formatHexLabel(other.hex === army.hex ? (campaign.map.hexes[0]?.id ?? '') : other.hex)}`
      : ''
  return (
    <>
      <div className={styles.sources}>
        {sealed ? (
          <textarea
            className={styles.sealedInput}
            aria-label="Paste sealed orders"
            placeholder="Click here and paste. What you paste is read, and not shown."
            autoFocus
            value=""
            onChange={({ target }) => target.value.trim().length > 1 && divertMessages(target.value, sheets.attachText)}
          />
        ) : (
          <TextArea
            label="Orders as the players sent them"
            hideLabel
            rows={5}
            autoFocus
            placeholder={`Paste lines from chat or the turn page, or cells from a spreadsheet.\n\n${example}`}
            value={sheets.text}
            onChange={(text) => divertMessages(text, sheets.setText)}
            error={sheets.errorMessage}
          />
        )}
        <DropZone
          accept={['.csv', '.tsv', '.xlsx', '.txt', '.zip']}
          multiple
          onFiles={(files) => void sheets.attachFiles(files)}
        >
          Drop CSV, XLSX or text
        </DropZone>
      </div>
      {sheets.attachments.map(({ id, name, sheet }) => (
        <Callout
          key={id}
          tone={sheet.value ? 'plain' : 'bad'}
          action={<IconButton icon={X} label={`Remove ${name}`} onPress={() => sheets.removeAttachments([id])} />}
        >
          <span role={sheet.value ? undefined : 'alert'}>
            <strong>{name}</strong>: {sheet.value ? formatCount(sheet.value.rows.length, 'row') : sheet.refusal}
          </span>
        </Callout>
      ))}
    </>
  )
}
