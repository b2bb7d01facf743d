import { Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { captionSchema, getBattlePhotos } from '@shared/model/pictures'
import type { BattleId } from '@shared/model/schemas'
import { IconButton } from '@renderer/ui/Button'
import { Row, Stack } from '@renderer/ui/Layout'
import { Picture } from '@renderer/ui/Picture'
import { TextField } from '@renderer/ui/TextField'
import { ImagePicker } from '../../common/ImageField'
import { dispatchCommands, useCampaign } from '../../state/store'
import styles from './BattlePhotos.module.css'

export function BattlePhotos({ battle }: { battle: BattleId }): ReactElement {
  const photos = getBattlePhotos(useCampaign(), battle)
  return (
    <Stack>
      {photos.length > 0 && (
        <ul aria-label="Photos" className={styles.photos}>
          {photos.map(({ image, caption }, index) => (
            <li key={image}>
              <Picture image={image} alt={caption || `Photo ${index + 1}`} />
              <Row gap={4} align="end">
                <TextField
                  label={`Caption of photo ${index + 1}`}
                  schema={captionSchema}
                  value={caption}
                  onCommit={(text) => dispatchCommands({ type: 'setPhotoCaption', battle, image, caption: text })}
                />
                <IconButton
                  icon={Trash2}
                  label={`Remove photo ${index + 1}`}
                  onPress={() => dispatchCommands({ type: 'removeBattlePhoto', battle, image })}
                />
              </Row>
            </li>
          ))}
        </ul>
      )}
      <ImagePicker
        label="Add photos"
        purpose="photo"
        multiple
        onImages={(images) =>
          dispatchCommands(images.map(({ hash }) => ({ type: 'addBattlePhoto', battle, image: hash })))
        }
      >
        Drop or paste photos of the battle.
      </ImagePicker>
    </Stack>
  )
}
