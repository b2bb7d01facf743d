import type { ReactElement } from 'react'
import type { GalleryPhoto } from '@shared/views/public/gallery'
import { Picture } from '../ui/Picture'
import styles from './PhotoScene.module.css'
import { useRotatingIndex } from './useRotatingIndex'

export function PhotoScene({ photos }: { photos: readonly GalleryPhoto[] }): ReactElement | undefined {
  const index = useRotatingIndex(photos.length)
  const photo = photos[index]
  return (
    photo && (
      <figure key={index} className={styles.photo}>
        <div>
          <Picture image={photo.image} className={styles.backdrop} />
          <Picture image={photo.image} alt={photo.caption || photo.battleTitle} />
        </div>
        <figcaption>
          <h2>{photo.caption || photo.battleTitle}</h2>
          <p>
            Turn {photo.turn}
            {photo.caption && ` · ${photo.battleTitle}`}
          </p>
        </figcaption>
      </figure>
    )
  )
}
