import { strFromU8 } from 'fflate'
import { Camera } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { prepareImage } from '@renderer/ui/prepare-image'
import type { BattleId } from '@shared/model/schemas'
import { throwValidationError, ValidationError } from '@shared/util/errors'
import { formatCount } from '@shared/util/text-format'
import { createDraftSubmission } from '../../state/outbox'
import { usePlayerState } from '../../state/player-state'
import { useIsLive } from '../../state/store'
import { sendSubmission } from '../../transport/submit'

/** Absent from an exported page, because a photo does not fit in a message. */
export function PhotoButton({ battle }: { battle: BattleId }): ReactElement | null {
  const { campaign, player, outbox } = usePlayerState()
  const [error, setError] = useState<string | null>(null)
  if (!useIsLive()) return null
  const photoCount = outbox.filter(
    ({ submission }) => submission.kind === 'photo' && submission.battle === battle,
  ).length

  async function sendPhotos(files: File[]): Promise<void> {
    setError(null)
    for (const file of files) {
      try {
        const base64 = btoa(strFromU8((await prepareImage(file, 'photo')).bytes, true))
        const submission = createDraftSubmission(campaign, player, { kind: 'photo', battle, base64 })
        if (typeof submission === 'string') throwValidationError(submission)
        sendSubmission(submission, 'Battle photo', null)
      } catch (cause) {
        setError(cause instanceof ValidationError ? cause.message : `“${file.name}” could not be read.`)
      }
    }
  }
  return (
    <>
      <label className="row">
        <Camera aria-hidden />
        <span className="row-text">Add photos</span>
        <span className="aside">{photoCount > 0 && `${formatCount(photoCount, 'photo')} added`}</span>
        <input
          type="file"
          accept="image/*"
          multiple
          onChange={({ target }) => {
            void sendPhotos([...(target.files ?? [])])
            target.value = ''
          }}
        />
      </label>
      {error && (
        <p role="alert" data-tone="bad">
          {error}
        </p>
      )}
    </>
  )
}
