import type { ReactElement } from 'react'
import { getActiveOwners } from '@shared/model/owners'
import type { HexId } from '@shared/model/schemas'
import { getTrackers } from '@shared/rules/scoring/tracker-holders'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { Row, Section, Stack } from '@renderer/ui/Layout'
import { useCampaign } from '../../state/store'
import { TrackerValue } from './TrackerValues'

/** A section for each hex tracker, with every owner's value in `hex`. */
export function HexTrackers({ hex }: { hex: HexId }): ReactElement[] {
  const campaign = useCampaign()
  return getTrackers(campaign, 'hex').map((tracker) => (
    <Section
      key={tracker.id}
      title={tracker.name}
      level={3}
      detail={tracker.decidesOwner && 'Whoever has strictly the most holds this hex.'}
    >
      <Stack gap={0}>
        {getActiveOwners(campaign).map((owner) => (
          <Row key={owner.id} spread>
            <PlayerBadge player={owner} />
            <TrackerValue tracker={tracker} holder={{ id: owner.id, hex }} holderName={owner.name} />
          </Row>
        ))}
      </Stack>
    </Section>
  ))
}
