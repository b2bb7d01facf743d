import { Trash2 } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type ReactNode } from 'react'
import type { ImageHash } from '@shared/model/pictures'
import { Button } from '@renderer/ui/Button'
import { DropZone } from '@renderer/ui/DropZone'
import { Row, Stack } from '@renderer/ui/Layout'
import { Picture } from '@renderer/ui/Picture'
import type { ImagePurpose } from '@renderer/ui/prepare-image'
import { showError } from '../state/bridge'
import { importImage, type StoredImage } from '../state/images'
import { useSession } from '../state/store'
import styles from './ImageField.module.css'
import { findOpenDialog } from './keyboard'

interface PickerProps {
  /** The accessible name. */
  label: string
  purpose: ImagePurpose
  multiple?: boolean
  /** Called once for each gesture, with the images that could be stored. Each refusal has been shown. */
  onImages(images: [StoredImage, ...StoredImage[]]): void
  children?: ReactNode
}

/** Stores picked, dropped or pasted images. It takes any paste in the window, unless a dialog covers it. */
export function ImagePicker({ label, purpose, multiple, onImages, children }: PickerProps): ReactElement {
  const [isBusy, setIsBusy] = useState(false)
  const groupRef = useRef<HTMLDivElement>(null)

  async function importFiles(files: File[]): Promise<void> {
    setIsBusy(true)
    const getFileToken = (): string | undefined => useSession.getState().file?.token
    const fileToken = getFileToken()
    const images: StoredImage[] = []
    // One at a time, since a decoded image can take 400 MB.
    for (const file of files) {
      if (getFileToken() !== fileToken) break
      await importImage(file, purpose).then((image) => images.push(image), showError)
    }
    setIsBusy(false)
    const [first, ...rest] = images
    if (first && getFileToken() === fileToken) onImages([first, ...rest])
  }

  const handlePaste = useEffectEvent((event: ClipboardEvent) => {
    const { files = [], types = [] } = event.clipboardData ?? {}
    // A word processor copies its text with a picture of that text.
    const isTextPaste = types.includes('text/plain') && document.activeElement?.matches(':read-write')
    const isCovered = !(findOpenDialog() ?? document).contains(groupRef.current)
    if (files.length === 0 || isTextPaste || isCovered || event.defaultPrevented) return
    event.preventDefault()
    void importFiles([...files].slice(0, multiple ? undefined : 1))
  })
  useEffect(() => {
    window.addEventListener('paste', handlePaste)
    return () => window.removeEventListener('paste', handlePaste)
  }, [])

  return (
    <div ref={groupRef} role="group" aria-label={label} aria-busy={isBusy} className={styles.picker}>
      <DropZone accept={['image/*']} multiple={multiple} onFiles={(files) => void importFiles(files)}>
        {isBusy ? 'Adding…' : (children ?? 'Drop or paste a picture.')}
      </DropZone>
    </div>
  )
}

interface FieldProps extends Pick<PickerProps, 'label' | 'purpose' | 'children'> {
  value: ImageHash | null
  onChange(image: ImageHash | null): void
}

/** One optional image, with its preview. */
export function ImageField({ value, onChange, ...picker }: FieldProps): ReactElement {
  return (
    <Row gap={16} wrap>
      {value !== null && (
        <Stack gap={6}>
          <Picture image={value} alt={picker.label} className={styles.preview} />
          <Button size="small" variant="quiet" icon={Trash2} onPress={() => onChange(null)}>
            Remove the picture
          </Button>
        </Stack>
      )}
      <ImagePicker {...picker} onImages={([{ hash }]) => onChange(hash)} />
    </Row>
  )
}
