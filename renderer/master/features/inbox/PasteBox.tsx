import { useState, type ReactElement } from 'react'
import { readOrders } from '@shared/formats/orders/read'
import { hasArmies } from '@shared/model/capabilities'
import { formatCount } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Section, Stack } from '@renderer/ui/Layout'
import { Callout } from '@renderer/ui/Text'
import { createLazyComponent } from '../../common/lazy'
import { showError } from '../../state/bridge'
import { useCampaign } from '../../state/store'
import { tryParse } from '@shared/util/parse-result'
import styles from './inbox.module.css'
import { pasteMessages, type PasteResult } from './paste-messages'

const OrdersDialog = createLazyComponent(async () => (await import('../imports/orders/OrdersDialog')).OrdersDialog)

/** Never displays the pasted text, which may have order lines that are to stay sealed. */
export function PasteBox(): ReactElement {
  const campaign = useCampaign()
  const [result, setResult] = useState<(PasteResult & { orderLineCount: number }) | null>(null)
  const [isOrdersDialogOpen, setIsOrdersDialogOpen] = useState(false)
  const isOrdersPhase = campaign.phase === 'orders'

  async function readText(text: string): Promise<void> {
    const pasted = await pasteMessages(text)
    const sheet = hasArmies(campaign) ? tryParse(() => readOrders(campaign, pasted.otherText)).value : undefined
    setResult({ ...pasted, orderLineCount: sheet?.rows.length ?? 0 })
  }

  const reviewButton = (
    <Button size="small" onPress={() => setIsOrdersDialogOpen(true)}>
      Review…
    </Button>
  )
  return (
    <Section title="Paste">
      <textarea
        className={styles.pasteInput}
        aria-label="Paste players’ messages"
        placeholder="Click here and paste the players’ messages, as many as you like, with any talk between them."
        value=""
        data-idle
        onChange={({ target }) => void readText(target.value).catch(showError)}
      />
      <Stack gap={8} role="status">
        {result?.notice && <Callout tone="good">{result.notice}</Callout>}
        {result?.errors.map((error, index) => (
          <Callout key={index} tone="bad">
            {error}
          </Callout>
        ))}
        {!!result?.orderLineCount && (
          <Callout tone="accent" action={isOrdersPhase && reviewButton}>
            {formatCount(result.orderLineCount, 'line looks', 'lines look')} like typed orders.
            {!isOrdersPhase && ' Paste those again in the Orders phase.'}
          </Callout>
        )}
        {result && !result.notice && result.errors.length + result.orderLineCount === 0 && (
          <Callout>That has no message from a turn page. One has a code that starts with HXM1.</Callout>
        )}
      </Stack>
      {isOrdersDialogOpen && (
        <OrdersDialog pastedText={result?.otherText} onClose={() => setIsOrdersDialogOpen(false)} />
      )}
    </Section>
  )
}
