import { useState, type ReactElement } from 'react'
import { KHAN_STATUS_MESSAGES } from '@shared/rules/crusade/khan'
import { khanStatusSchema, type KhanStatus } from '@shared/model/crusade'
import { Row, Section } from '@renderer/ui/Layout'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { DecreeDialog } from '../../decrees/DecreeDialog'
import { useCampaign } from '../../../state/store'

const STATUS_LABELS: Record<KhanStatus, string> = { locked: 'Locked', available: 'Available', dead: 'Dead' }

export function KhanStatusSection(): ReactElement | null {
  const {
    crusade: { khan },
    settings,
  } = useCampaign()
  const [status, setStatus] = useState<KhanStatus | null>(null)
  if (!settings.usesKhan) return null
  return (
    <Section title="Call Upon the Khan" detail={`${KHAN_STATUS_MESSAGES[khan]} Changing this takes a decree.`}>
      <Row>
        <SegmentedControl
          label="The Khan"
          hideLabel
          options={khanStatusSchema.options.map((id) => ({ id, label: STATUS_LABELS[id] }))}
          value={khan}
          onChange={setStatus}
        />
      </Row>
      {status && (
        <DecreeDialog
          title={`The Khan: ${STATUS_LABELS[status]}`}
          command={{ type: 'setKhan', status }}
          onClose={() => setStatus(null)}
        />
      )}
    </Section>
  )
}
