import { ValidationError } from '@shared/util/errors'

/** Returns the message of a `ValidationError`, and rethrows any other error. */
export function getValidationMessage(error: unknown): string {
  if (error instanceof ValidationError) return error.message
  throw error
}
