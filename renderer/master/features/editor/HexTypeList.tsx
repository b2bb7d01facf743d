import { Hexagon, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { getHexTypes, isBuiltInHexType, type HexTypeId } from '@shared/model/hex-types'
import { formatHexTypeSummary } from '@shared/views/map-scene/hex-type-key'
import { MapIcon } from '@renderer/print/map/Swatch'
import { Button, IconButton } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Section } from '@renderer/ui/Layout'
import { createRandomId } from '../../state/ids'
import { dispatchCommands, useCampaign } from '../../state/store'
import { HexTypeDialog } from './HexTypeDialog'

export function HexTypeList({ title }: { title: string }): ReactElement {
  const campaign = useCampaign()
  const [editedId, setEditedId] = useState<HexTypeId | null>(null)
  const addButton = (
    <Button size="small" icon={Plus} onPress={() => setEditedId(createRandomId())}>
      Add a hex type
    </Button>
  )
  const hexTypes = getHexTypes(campaign).toSorted(
    (a, b) => Number(isBuiltInHexType(a.id)) - Number(isBuiltInHexType(b.id)),
  )
  return (
    <Section title={title} actions={addButton}>
      {hexTypes.map((hexType) => (
        <ListItem
          key={hexType.id}
          icon={hexType.icon ? <MapIcon icon={hexType.icon} size="20px" /> : <Hexagon size={20} aria-hidden />}
          title={hexType.name}
          detail={[formatHexTypeSummary(campaign, hexType), hexType.publicRule].filter(Boolean).join(' · ')}
          actions={
            <>
              {!isBuiltInHexType(hexType.id) && (
                <IconButton
                  icon={Trash2}
                  size="small"
                  label={`Remove ${hexType.name}`}
                  tip={`Remove ${hexType.name}. Its hexes become ${campaign.map.hexTypes.empty?.name}.`}
                  onPress={() => dispatchCommands({ type: 'removeHexType', hexType: hexType.id })}
                />
              )}
              <IconButton
                icon={Pencil}
                size="small"
                label={`Edit ${hexType.name}`}
                onPress={() => setEditedId(hexType.id)}
              />
            </>
          }
        />
      ))}
      {editedId && <HexTypeDialog id={editedId} onClose={() => setEditedId(null)} />}
    </Section>
  )
}
