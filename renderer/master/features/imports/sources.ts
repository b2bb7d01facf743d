import type { DOMAttributes } from 'react'
import { tryParse, type ParseResult } from '@shared/util/parse-result'
import { validateImportSize } from '@shared/formats/input/file'

/** The size is checked first, so that a huge file is never loaded. */
export async function readFileBytes(file: File): Promise<ParseResult<Uint8Array>> {
  const { refusal } = tryParse(() => validateImportSize(file.size))
  if (refusal) return { refusal }
  return file.arrayBuffer().then(
    (buffer) => ({ value: new Uint8Array(buffer) }),
    () => ({ refusal: 'That could not be read. It may be a folder, or a file that has been moved.' }),
  )
}

/** Makes a whole dialog a drop target, because files are often dropped outside the drop zone. */
export function createDropHandlers(
  onFiles: (files: File[]) => void,
): Pick<DOMAttributes<HTMLElement>, 'onDragOver' | 'onDrop'> {
  return {
    onDragOver: (event) => event.dataTransfer.types.includes('Files') && event.preventDefault(),
    onDrop(event) {
      if (event.dataTransfer.files.length === 0) return
      event.preventDefault()
      event.stopPropagation()
      onFiles([...event.dataTransfer.files])
    },
  }
}
