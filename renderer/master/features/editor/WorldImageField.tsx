import { Move, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { expandBox, getBoundingBox, getBoxCentre } from '@shared/model/geometry'
import { axialToPoint } from '@shared/model/hex-grid'
import type { World, WorldImage } from '@shared/model/map'
import { getWorldHexes } from '@shared/rules/editor/world-hexes'
import { Button } from '@renderer/ui/Button'
import { Row } from '@renderer/ui/Layout'
import { ImagePicker } from '../../common/ImageField'
import type { StoredImage } from '../../state/images'
import { dispatchCommands, useCampaign } from '../../state/store'
import { AlignGridDialog } from './AlignGridDialog'

export function WorldImageField({ world }: { world: World }): ReactElement {
  const centres = getWorldHexes(useCampaign(), world.id).map(axialToPoint)
  const [alignedImage, setAlignedImage] = useState<WorldImage | null>(null)

  /** Starts with the smallest placement that covers the world's hexes. */
  function startAligning({ hash, width, height }: StoredImage): void {
    const box = expandBox(getBoundingBox(centres), 1.2)
    const scale = Math.max((box.right - box.left) / width, (box.bottom - box.top) / height)
    setAlignedImage({ hash, ...getBoxCentre(box), width: width * scale, height: height * scale })
  }

  return (
    <>
      <ImagePicker label="Picture of the world" purpose="map" onImages={([image]) => startAligning(image)}>
        {world.image ? 'Drop or paste another picture.' : 'Drop or paste your own map, to go under its hexes.'}
      </ImagePicker>
      {world.image && (
        <Row wrap gap={6}>
          <Button size="small" icon={Move} onPress={() => setAlignedImage(world.image ?? null)}>
            Align the grid…
          </Button>
          <Button
            size="small"
            variant="quiet"
            icon={Trash2}
            onPress={() => dispatchCommands({ type: 'setWorldImage', world: world.id, image: null })}
          >
            Remove the picture
          </Button>
        </Row>
      )}
      {alignedImage && (
        <AlignGridDialog
          world={world}
          centres={centres}
          initialImage={alignedImage}
          onClose={() => setAlignedImage(null)}
        />
      )}
    </>
  )
}
