import { getImageHash } from './image-lines'
import { addImageRecord, detectImageType } from './image-records'
import { getSaver, updateJournal } from './open-campaign'

/**
 * Stores `image`, the output of `prepareImage`, in the open file, whose token is `fileToken`. Resolves with its hash.
 * If the write fails, the image stays pending like any other change, and the file's status reports it.
 */
export async function storeImage(fileToken: string, image: Uint8Array): Promise<string> {
  await updateJournal(fileToken, (journal) => addImageRecord(journal, image))
  return getImageHash(image)
}

/** An HTTP response with the open campaign's image of this `hash`, or status 404. */
export function createImageResponse(hash: string): Response {
  const image = getSaver()?.journal.readImage(hash)
  const type = image && detectImageType(image)
  if (!type) return new Response(null, { status: 404 })
  return new Response(image, {
    headers: {
      'Content-Type': type,
      'Cache-Control': 'max-age=31536000, immutable',
      'X-Content-Type-Options': 'nosniff',
    },
  })
}
