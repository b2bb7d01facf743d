import { prepareImage, type ImagePurpose } from '@renderer/ui/prepare-image'
import type { ImageHash } from '@shared/model/pictures'
import { throwValidationError } from '@shared/util/errors'
import { callMain } from './bridge'
import { useSession } from './store'

export interface StoredImage {
  hash: ImageHash
  width: number
  height: number
}

/** Prepares `file` and stores it in the campaign that is open at the call. A command can then refer to its hash. */
export async function importImage(file: Blob, purpose: ImagePurpose): Promise<StoredImage> {
  const { token } = useSession.getState().file ?? throwValidationError('No campaign is open.')
  const { bytes, width, height } = await prepareImage(file, purpose)
  return { hash: await callMain('storeImage', { file: token, bytes }), width, height }
}
