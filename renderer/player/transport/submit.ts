import type { Submission } from '@shared/formats/submission/schema'
import { navigateTo, useRoute, type Route } from '../state/navigation'
import { addToOutbox } from '../state/outbox'
import { useDevice } from '../state/store'
import { copyMessages } from './exported'
import { sendOutbox } from './live'

/** Stores `draft` and sends it, then shows `nextRoute` if it is not null. An exported page shows its message instead. */
export function sendSubmission(draft: Submission, title: string, nextRoute: Route | null = { screen: 'todo' }): void {
  const item = addToOutbox(draft, title, useRoute.getState())
  if (useDevice.getState().transport === 'exported') {
    copyMessages([item])
    return navigateTo({ screen: 'message', submission: item.submission.id }, 'replace')
  }
  void sendOutbox()
  if (nextRoute) navigateTo(nextRoute, 'replace')
}
