import { Diff } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { labelSchema, type PlayerId } from '@shared/model/schemas'
import { getTrackerLedger, getTrackerValue, type Tracker, type TrackerHolder } from '@shared/model/trackers'
import { getBoundsError } from '@shared/rules/scoring/tracker-commands'
import { getTrackers } from '@shared/rules/scoring/tracker-holders'
import { formatNumber } from '@shared/util/text-format'
import { IconButton } from '@renderer/ui/Button'
import { ExplanationPopover } from '@renderer/ui/Explain'
import { Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { CommandDialog } from '../../common/commands'
import { useCampaign } from '../../state/store'
import { AMOUNT_RANGE } from './ResultAmountFields'
import { LedgerTable } from '../forces/crusade/Ledger'

interface ValueProps {
  tracker: Tracker
  holder: TrackerHolder
  holderName: string
}

function AdjustDialog({ tracker, holder, holderName, onClose }: ValueProps & { onClose(): void }): ReactElement {
  const value = getTrackerValue(useCampaign(), tracker.id, holder)
  const [amount, setAmount] = useState(1)
  const [reason, setReason] = useState('')
  const error = getBoundsError(tracker, value + amount)
  return (
    <CommandDialog
      title={`${tracker.name} of ${holderName}`}
      confirm="Adjust"
      command={error ?? { type: 'adjustTracker', tracker: tracker.id, holder, amount, reason }}
      onClose={onClose}
    >
      <MutedText>Now {formatNumber(value)}. A negative number takes some away.</MutedText>
      <NumberField label="Change by" autoFocus {...AMOUNT_RANGE} value={amount} error={error} onChange={setAmount} />
      <TextField
        label="Reason"
        placeholder="Optional"
        hint="Whoever sees the figure can read it."
        schema={labelSchema}
        value={reason}
        onChange={setReason}
      />
    </CommandDialog>
  )
}

/** A value that opens its ledger, and the button that adjusts it. */
export function TrackerValue(props: ValueProps): ReactElement {
  const { tracker, holder, holderName } = props
  const campaign = useCampaign()
  const [isAdjusting, setIsAdjusting] = useState(false)
  const title = `${tracker.name} of ${holderName}`
  return (
    <Row gap={2}>
      <ExplanationPopover
        title={title}
        reason={<LedgerTable entries={getTrackerLedger(campaign, tracker.id, holder)} unit={tracker.name} />}
      >
        {formatNumber(getTrackerValue(campaign, tracker.id, holder))}
      </ExplanationPopover>
      <IconButton
        icon={Diff}
        size="small"
        label={`Adjust ${title}`}
        tip="Adjust"
        onPress={() => setIsAdjusting(true)}
      />
      {isAdjusting && <AdjustDialog {...props} onClose={() => setIsAdjusting(false)} />}
    </Row>
  )
}

interface Props {
  scope: 'unit' | 'player' | 'team'
  holder: { id: string; name: string }
  /** The player whose codex selects the trackers. */
  player?: PlayerId
}

/** Renders nothing if `holder` has no trackers. */
export function TrackerValues({ scope, holder, player }: Props): ReactElement | null {
  const trackers = getTrackers(useCampaign(), scope, player)
  if (trackers.length === 0) return null
  return (
    <Row wrap gap={14} role="group" aria-label={`Trackers of ${holder.name}`}>
      {trackers.map((tracker) => (
        <Row key={tracker.id} gap={6}>
          <span>{scope === 'team' ? `${tracker.name} of ${holder.name}` : tracker.name}</span>
          <TrackerValue tracker={tracker} holder={{ id: holder.id }} holderName={holder.name} />
        </Row>
      ))}
    </Row>
  )
}
