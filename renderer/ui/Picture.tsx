import type { CSSProperties, ReactElement } from 'react'
import { getImageUrl } from '@shared/util/image-url'
import type { ImageHash } from '@shared/model/pictures'

interface Props {
  /** Null renders nothing. */
  image: ImageHash | null
  /** Empty for a decorative picture. */
  alt?: string
  className?: string
  style?: CSSProperties
}

/** A stored image. It needs no stylesheet, so that every window and export can use it. */
export function Picture({ image, alt = '', ...rest }: Props): ReactElement | null {
  return image === null ? null : (
    <img src={getImageUrl(image)} alt={alt} decoding="async" loading="lazy" draggable={false} {...rest} />
  )
}

/** Cropped to a square of side `size`, at the right of the text that follows it. */
export function FloatingPortrait({ image, size }: { image: ImageHash | null; size: string }): ReactElement | null {
  const shape = { width: size, height: size, objectFit: 'cover', borderRadius: '0.25em' } as const
  return <Picture image={image} style={{ ...shape, float: 'right', margin: '0.15em 0 0.15em 0.6em' }} />
}

export function Logo({ image, height }: { image: ImageHash | null; height: string }): ReactElement | null {
  return (
    <Picture image={image} style={{ flex: 'none', height, maxWidth: `calc(2.5 * ${height})`, objectFit: 'contain' }} />
  )
}
