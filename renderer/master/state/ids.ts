/** An id for a new entity. It is stored in the command, so that replay is deterministic. */
export function createRandomId(): string {
  return crypto.randomUUID().slice(0, 13)
}
