import type { z } from 'zod'
import { emitRollEvent, type FormattedRoll } from '../../engine/dice'
import type { UnitRef } from '../../engine/event'
import { defineDicePrompt, type PromptDefinition } from '../../engine/prompt'
import { getRowText, type TableRow } from '../../model/settings/definition'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import type { PlayerId } from '../../model/schemas'
import {
  assignEvenRanges,
  DIE_FACES,
  findRowForFaces,
  formatRange,
  getDiceCount,
  getDiceResult,
  type ResultRange,
  type TableDice,
} from '../../model/table-dice'
import { unique } from '../../util/collections'
import { requireValue } from '../../util/errors'

export interface RollTableRow<Args> extends TableRow {
  tone?: FormattedRoll['tone']
  apply?(context: CommandContext, args: Args): void
  /** Replaces `text` on the prompt, for a row that mentions an optional rule. */
  findAlternativeText?(campaign: Campaign): string | undefined
}

export interface RollTable<Args> {
  title: string
  rows: readonly RollTableRow<Args>[]
}

export interface Roller {
  player: PlayerId
  /** The name in the prompt's title. */
  name: string
  unit?: UnitRef
}

interface RangeRow extends ResultRange {
  name: string
  text: string
  /** The text of the roll's event. The default is `name`. */
  result?: string
  tone?: FormattedRoll['tone']
  /** True for a row that the roller cannot take. */
  isRerolled?: boolean
}

interface RangeTable<Row extends RangeRow> {
  title: string
  /** The title of the roll's event. The default is `title`. */
  eventTitle?: string
  /** Replaces the hint about `dice`. */
  detail?: string
  dice: TableDice
  /** The number of results that are rolled at once. The default is 1. */
  resultCount?: number
  rows: Row[]
  /** Receives the rolled rows, without those that are rerolled. */
  apply(context: CommandContext, rows: Row[]): void
}

interface RangeRollSpec<Args, Row extends RangeRow> {
  kind: string
  schema: z.ZodType<Args>
  subject?(args: NoInfer<Args>): string
  /** Null if the roll's subject no longer exists. */
  getRoller(campaign: Campaign, args: NoInfer<Args>): Roller | null
  /** Null if the table no longer exists. */
  getTable(campaign: Campaign, args: NoInfer<Args>): RangeTable<Row> | null
}

const DICE_HINTS: Record<TableDice, string | undefined> = {
  D3: 'A D3: roll a D6 and halve it, rounding up.',
  D6: undefined,
  '2D6': 'Add the two dice.',
  D66: 'The first die is the tens.',
}

function formatRow({ name, text, isRerolled }: RangeRow): string {
  if (isRerolled) return `${name}: roll again.`
  return text === '' ? name : `${name}: ${text}`
}

function formatResult({ name, result = name, isRerolled }: RangeRow): string {
  return isRerolled ? `${name} (rolled again)` : result
}

/** A roll on a table, whether built in or the master's own. */
export function defineRangeRollPrompt<Args, Row extends RangeRow>({
  getRoller,
  getTable,
  ...spec
}: RangeRollSpec<Args, Row>): PromptDefinition<Args> {
  return defineDicePrompt({
    ...spec,
    question(campaign, args) {
      const roller = getRoller(campaign, args)
      const table = roller && getTable(campaign, args)
      if (!roller || !table) return null
      const diceCount = getDiceCount(table.dice)
      const count = diceCount * (table.resultCount ?? 1)
      const question = { title: `${table.title} for ${roller.name}`, player: roller.player, count }
      const hint = table.detail ?? DICE_HINTS[table.dice]
      if (diceCount > 1)
        return {
          ...question,
          detail: `${hint} ${table.rows.map((row) => `${formatRange(row)} ${row.name}`).join(' · ')}`,
        }
      const outcomes = DIE_FACES.map((face) => formatRow(requireValue(findRowForFaces(table, [face]), 'row')))
      return { ...question, ...(hint && { detail: hint }), outcomes }
    },
    resolve(context, args, roll) {
      const { player = null, unit } = getRoller(context.campaign, args) ?? {}
      const table = requireValue(getTable(context.campaign, args), 'table')
      const diceCount = getDiceCount(table.dice)
      const rows = Array.from({ length: roll.faces.length / diceCount }, (_, index) =>
        requireValue(findRowForFaces(table, roll.faces.slice(index * diceCount)), 'row'),
      )
      const total = rows.length > 1 ? roll.total : getDiceResult(table.dice, roll.faces)
      const result = unique(rows.map(formatResult)).join(' or ')
      emitRollEvent(
        context,
        { ...roll, total },
        { title: table.eventTitle ?? table.title, player, unit, result, tone: rows[0]?.tone },
      )
      table.apply(
        context,
        rows.filter(({ isRerolled }) => !isRerolled),
      )
    },
  })
}

/** A D6 roll on a built-in table, whose row texts the master can override. */
export function defineTableRollPrompt<Args>(
  kind: string,
  schema: z.ZodType<Args>,
  table: RollTable<Args>,
  getRoller: (campaign: Campaign, args: Args) => Roller | null,
  subject?: (args: Args) => string,
): PromptDefinition<Args> {
  return defineRangeRollPrompt<Args, RollTableRow<Args> & RangeRow>({
    kind,
    schema,
    subject,
    getRoller,
    getTable: (campaign, args) => ({
      title: table.title,
      dice: 'D6',
      rows: assignEvenRanges('D6', table.rows).map((row) => ({
        ...row,
        text: getRowText(campaign, { ...row, text: row.findAlternativeText?.(campaign) ?? row.text }),
      })),
      apply: (context, [row]) => row?.apply?.(context, args),
    }),
  })
}
