import { X } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import type { HexId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { getHex, formatHexTitle } from '@shared/model/hexes'
import { getHexIds } from '@shared/rules/map/ownership'
import { Button } from '@renderer/ui/Button'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Row, Stack } from '@renderer/ui/Layout'
import { useCampaign } from '../../../state/store'
import { getHexType } from '@shared/model/hex-types'

/** Above this count, the hexes collapse into one button that removes them all. */
const MAX_LISTED_HEXES = 12

interface Props {
  value: readonly HexId[]
  disabledReason: string | null
  onChange(hexes: HexId[]): void
}

export function UnlockedHexesField({ value, disabledReason, onChange }: Props): ReactElement {
  const campaign = useCampaign()
  const { map } = campaign
  const [selectionCount, setSelectionCount] = useState(0)
  const options = useMemo(() => {
    const selectedIds = new Set(value)
    const locked = map.hexes.filter(
      (hex) => hex.locked && !getHexType({ map }, hex).isImpassable && !selectedIds.has(hex.id),
    )
    const worlds = map.worlds.flatMap(({ id, name }) => {
      const hexes = getHexIds(locked.filter((hex) => hex.world === id))
      return hexes.length > 1 ? { id, label: `All ${hexes.length} locked hexes of ${name}`, hexes } : []
    })
    return [...worlds, ...locked.map((hex) => ({ id: hex.id, label: formatHexTitle({ map }, hex), hexes: [hex.id] }))]
  }, [map, value])
  const removeButtons =
    value.length > MAX_LISTED_HEXES
      ? [{ label: formatCount(value.length, 'hex', 'hexes'), rest: [] }]
      : value.map((id) => ({
          label: formatHexTitle(campaign, getHex(campaign, id)),
          rest: value.filter((other) => other !== id),
        }))

  return (
    <Stack gap={6}>
      {/* It never holds a value, so only remounting closes its list after a choice. */}
      <ComboBox
        key={selectionCount}
        autoFocus={selectionCount > 0}
        label="Hexes that it unlocks for its winner"
        placeholder="Add a locked hex…"
        disabledReason={
          disabledReason ?? (options.length === 0 ? 'Lock more hexes in the map editor to choose them here.' : null)
        }
        options={options}
        value={null}
        onChange={(id) => {
          onChange([...value, ...(options.find((option) => option.id === id)?.hexes ?? [])])
          setSelectionCount(selectionCount + 1)
        }}
      />
      {removeButtons.length > 0 && (
        <Row wrap gap={6}>
          {removeButtons.map(({ label, rest }) => (
            <Button
              key={label}
              size="small"
              icon={X}
              aria-label={`Do not unlock ${label}`}
              disabledReason={disabledReason}
              onPress={() => onChange(rest)}
            >
              {label}
            </Button>
          ))}
        </Row>
      )}
    </Stack>
  )
}
