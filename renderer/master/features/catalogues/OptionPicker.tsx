import { useState, type ReactElement, type ReactNode } from 'react'
import type { CatalogueList } from '@shared/engine/prompt'
import { formatExcerpt } from '@shared/formats/input/text'
import type { CatalogueOption } from '@shared/formats/catalogue/options'
import { RELIC_TIERS } from '@shared/rules/crusade/honours'
import { formatCount } from '@shared/util/text-format'
import { ComboBox } from '@renderer/ui/ComboBox'
import { useCatalogueOptions } from './hooks'

interface Props {
  list: CatalogueList
  /** Why an option cannot be picked. */
  getError?(option: CatalogueOption): string | null
  onPick(option: CatalogueOption): void
}

function formatDetail({ tier, points, text }: CatalogueOption): string {
  const parts = [tier && RELIC_TIERS[tier], points > 0 && formatCount(points, 'point'), formatExcerpt(text, 110)]
  return parts.filter(Boolean).join(' · ')
}

/** Renders nothing unless the catalogue has options for the unit. */
export function OptionPicker({ list, getError, onPick }: Props): ReactElement | null {
  const options = useCatalogueOptions(list)
  const [pickedId, setPickedId] = useState<string | null>(null)
  if (options.length === 0) return null
  const choices = options.map((option) => {
    const label = option.source ? `${option.name} (${option.source})` : option.name
    return { id: label, label, detail: formatDetail(option), disabled: getError?.(option), option }
  })
  function pickOption(id: string): void {
    const choice = choices.find((candidate) => candidate.id === id)
    setPickedId(id)
    if (choice) onPick(choice.option)
  }
  return (
    <ComboBox
      label="Pick from the catalogue"
      options={choices.toSorted((a, b) => Number(Boolean(a.disabled)) - Number(Boolean(b.disabled)))}
      value={pickedId}
      onChange={pickOption}
    />
  )
}

/** Renders `children` only if the catalogue has options for the unit. */
export function CatalogueGate({ list, children }: { list: CatalogueList; children: ReactNode }): ReactNode {
  return useCatalogueOptions(list).length > 0 ? children : null
}
