/** A rejected action or input, with a message for the master. Any other error is a bug. */
export class ValidationError extends Error {
  override name = 'Refusal'
}

export function throwValidationError(reason: string): never {
  throw new ValidationError(reason)
}

/** Throws a `ValidationError` unless `reason` is null. The UI and the reducer share the checks that return `reason`. */
export function assertNoError(reason: string | null): void {
  if (reason !== null) throwValidationError(reason)
}

export function requireValue<Item>(item: Item | null | undefined, description: string): Item {
  return item ?? throwValidationError(`That ${description} is not in the campaign.`)
}
