import type { UnitBlock } from './blocks'
import type { ClassifiedLine } from './classify'
import type { TextLine } from './lines'

export interface ModelCount {
  count: number
  guessed: boolean
}

/** What is particular to one list builder's text. Everything else is shared: see `readText`. */
export interface TextFormat {
  name: string
  matches(lines: readonly ClassifiedLine[]): boolean
  /** Rewrites the format's own notation into the shared one. */
  normalizeLines?(lines: readonly ClassifiedLine[]): TextLine[]
  /** Called for a unit whose own line has no count. `nested` is whether any unit of the list has nested bullets. */
  countModels(block: UnitBlock, nested: boolean): ModelCount
  /** Every unit has detail lines and follows a heading, so both are recognised by position in any language. */
  positionalHeadings?: boolean
  /** Wargear and models show their own points, which the unit's include, and Enhancements have no label. */
  itemized?: boolean
  /** Written by a person, so no notation is consistent. */
  handTyped?: boolean
}
