import type { ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import type { HexId } from '@shared/model/schemas'
import { ComboBox } from '@renderer/ui/ComboBox'
import { getHexChoices } from '../../common/choices'

interface Props {
  campaign: Campaign
  value: HexId | null
  className?: string
  onChange(site: HexId): void
}

/** Lists named hexes first, and names each building, which can change the battle's terms. */
export function SiteField({ campaign, ...props }: Props): ReactElement {
  const hexes = campaign.map.hexes.filter(({ locked }) => !locked).sort((a, b) => Number(!a.name) - Number(!b.name))
  const options = getHexChoices(campaign, hexes).map((choice, index) => ({
    ...choice,
    detail: [choice.detail, hexes[index]?.building?.name].filter(Boolean).join(' · '),
  }))
  return <ComboBox {...props} label="Site" options={options} />
}
