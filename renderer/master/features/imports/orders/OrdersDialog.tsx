import { useState, type ReactElement } from 'react'
import { formatCount } from '@shared/util/text-format'
import { createOrderCommands } from '@shared/formats/orders/validate'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { showNotice } from '@renderer/ui/notices'
import { MutedText } from '@renderer/ui/Text'
import { Switch } from '@renderer/ui/Toggles'
import { usePreference } from '../../../state/preferences'
import { dispatchCommands, useCampaign } from '../../../state/store'
import styles from '../imports.module.css'
import { createDropHandlers } from '../sources'
import { OrderLine } from './OrderLine'
import { OrdersMap } from './OrdersMap'
import { OrderSources } from './OrderSources'
import { useOrderSheets, type PreviewRow } from './useOrderSheets'

const MAX_VISIBLE_ROWS = 200
const NO_ROWS: PreviewRow[] = []

/** `pastedText` comes from the inbox, where orders are sealed by default. */
export function OrdersDialog({ pastedText, onClose }: { pastedText?: string; onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const [sealed, setSealed] = usePreference<boolean>('sealedOrders', pastedText !== undefined)
  const [activeKey, setActiveKey] = useState<string | null>(null)
  const sheets = useOrderSheets(campaign, sealed, pastedText)
  const { rows, ignoredLines } = sheets
  const commands = createOrderCommands(
    rows.map(({ result }) => result),
    sealed,
  )
  const problems = rows.filter(({ result }) => result.status === 'problem').length
  const active = sealed ? undefined : rows.find(({ key, fix }) => key === activeKey && !fix.isExcluded)
  const visibleRows = rows.length > MAX_VISIBLE_ROWS ? selectRelevantRows(rows) : rows
  const orderCountText = formatCount(commands.length, sealed ? 'sealed order' : 'order')

  function changeSealedMode(on: boolean): void {
    if (on && sheets.text.trim()) sheets.attachText(sheets.text)
    // Otherwise turning sealed mode off by accident would reveal every destination.
    if (!on) sheets.removeAttachments(sheets.attachments.map(({ id }) => id))
    sheets.setText('')
    setSealed(on)
  }

  function importOrders(): void {
    if (!dispatchCommands(commands, `importing ${orderCountText}`)) return
    showNotice(
      `${orderCountText} taken.${problems > 0 ? ` ${formatCount(problems, 'row was', 'rows were')} not.` : ''}`,
      'good',
    )
    discardAndClose()
  }

  function discardAndClose(): void {
    sheets.discardDrafts()
    onClose()
  }

  return (
    <Dialog
      title={`Orders for turn ${campaign.turn}`}
      size="full"
      onClose={onClose}
      footer={
        <>
          <p role="status" className={styles.summary}>
            {rows.length > 0 && `${orderCountText} ready`}
            {problems > 0 && <span className={styles.bad}>, {formatCount(problems, 'row')} not taken</span>}
          </p>
          <Button onPress={discardAndClose}>Cancel</Button>
          <Button
            variant="primary"
            disabledReason={commands.length > 0 ? null : 'No row gives a legal order yet.'}
            onPress={importOrders}
          >
            {commands.length > 0 ? `Accept ${orderCountText}` : 'Accept orders'}
          </Button>
        </>
      }
    >
      <div className={styles.split} {...createDropHandlers((files) => void sheets.attachFiles(files))}>
        <div className={styles.column}>
          <Switch
            label="Sealed"
            hint={
              sealed
                ? 'Destinations stay hidden until the orders are processed. Turning this off discards what is here.'
                : 'For a master who also plays: see only that orders are in and legal.'
            }
            value={sealed}
            onChange={changeSealedMode}
          />
          <OrderSources campaign={campaign} sheets={sheets} sealed={sealed} />
          <ul aria-label="Orders as understood" className={styles.lines}>
            {visibleRows.map(({ key, result }) => (
              <OrderLine
                key={key}
                campaign={campaign}
                result={result}
                sealed={sealed}
                active={key === active?.key}
                onActive={(on) => setActiveKey(on ? key : null)}
                onFix={(fix) => sheets.fixRow(key, fix)}
              />
            ))}
          </ul>
          {visibleRows.length < rows.length && (
            <MutedText>
              {formatCount(rows.length - visibleRows.length, 'more row is', 'more rows are')} not shown.
            </MutedText>
          )}
          {ignoredLines.length > 0 && (
            <details className={styles.ignoredLines} open={rows.length === 0}>
              <summary>{formatCount(ignoredLines.length, 'line holds', 'lines hold')} no order</summary>
              {sealed && <p>Titles, headers and talk are passed over.</p>}
              {!sealed && ignoredLines.slice(0, MAX_VISIBLE_ROWS).map(({ text }, index) => <p key={index}>{text}</p>)}
            </details>
          )}
        </div>
        <OrdersMap
          campaign={campaign}
          rows={sealed ? NO_ROWS : rows}
          active={active}
          onPick={(to) => {
            if (active) sheets.fixRow(active.key, { to })
            setActiveKey(null)
          }}
        />
      </div>
    </Dialog>
  )
}

/** A form export can have far more rows than there are armies, so keep the newest and the accepted rows. */
function selectRelevantRows(rows: readonly PreviewRow[]): PreviewRow[] {
  const problems = new Set(rows.filter(({ result }) => result.status === 'problem').slice(-50))
  return rows.filter((row) => problems.has(row) || row.result.status === 'taken' || Object.keys(row.fix).length > 0)
}
