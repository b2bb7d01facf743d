import type { ReactElement } from 'react'
import { getOwner } from '@shared/model/owners'
import { labelSchema } from '@shared/model/schemas'
import { formatLockLabel, formatHexLabel } from '@shared/model/hexes'
import type { Hex } from '@shared/model/map'
import { Section } from '@renderer/ui/Layout'
import { TextField } from '@renderer/ui/TextField'
import { PrivateNote } from '../inspector/PrivateNote'
import { dispatchCommands, useCampaign } from '../../state/store'
import { getHexType } from '@shared/model/hex-types'

export function HexForm({ hex }: { hex: Hex }): ReactElement {
  const campaign = useCampaign()
  const ownerText = hex.locked
    ? formatLockLabel(campaign, hex).toLowerCase()
    : hex.owner === null
      ? 'neutral'
      : `${hex.isHome ? 'home of' : 'held by'} ${getOwner(campaign, hex.owner).name}`
  return (
    <Section title={`Hex ${formatHexLabel(hex.id)}`} detail={`${getHexType(campaign, hex).name}, ${ownerText}`}>
      <TextField
        label="Name of the hex"
        schema={labelSchema}
        value={hex.name}
        onCommit={(name) => dispatchCommands({ type: 'nameHex', hex: hex.id, name })}
      />
      <PrivateNote about={hex.id} />
    </Section>
  )
}
