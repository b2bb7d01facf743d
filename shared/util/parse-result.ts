import { ValidationError } from './errors'

export type ParseResult<Value> = { value: Value; refusal?: undefined } | { value?: undefined; refusal: string }

/** Returns the result of `read`, or its validation message. */
export function tryParse<Value>(read: () => Value): ParseResult<Value> {
  try {
    return { value: read() }
  } catch (error) {
    if (error instanceof ValidationError) return { refusal: error.message }
    throw error
  }
}

export async function tryParseAsync<Value>(read: () => Promise<Value>): Promise<ParseResult<Value>> {
  try {
    return { value: await read() }
  } catch (error) {
    if (error instanceof ValidationError) return { refusal: error.message }
    throw error
  }
}
