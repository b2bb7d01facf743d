import { FileUp } from 'lucide-react'
import { useState, type ReactElement, type ReactNode } from 'react'
import { FileTrigger } from 'react-aria-components'
import { Button } from './Button'
import styles from './DropZone.module.css'

interface Props {
  /** Extensions for the file dialog, such as `.csv`. A dropped file is passed on whatever its name. */
  accept?: string[]
  multiple?: boolean
  onFiles(files: File[]): void
  children: ReactNode
}

export function DropZone({ accept, multiple = false, onFiles, children }: Props): ReactElement {
  const [isDragOver, setIsDragOver] = useState(false)

  function acceptFiles(files: FileList | null): void {
    if (files?.length) onFiles([...files].slice(0, multiple ? undefined : 1))
  }

  return (
    <div
      className={styles.zone}
      data-over={isDragOver}
      onDragOver={(event) => {
        event.preventDefault()
        setIsDragOver(true)
      }}
      onDragLeave={() => setIsDragOver(false)}
      onDrop={(event) => {
        // The window would otherwise try to open the file as a campaign.
        event.preventDefault()
        event.stopPropagation()
        setIsDragOver(false)
        acceptFiles(event.dataTransfer.files)
      }}
    >
      <FileUp size={22} strokeWidth={1.5} aria-hidden />
      <span>{children}</span>
      <FileTrigger acceptedFileTypes={accept} allowsMultiple={multiple} onSelect={acceptFiles}>
        <Button>{multiple ? 'Choose files…' : 'Choose a file…'}</Button>
      </FileTrigger>
    </div>
  )
}
