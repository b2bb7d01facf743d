import { getCommandLabel } from '../../game/reducer'
import { catchRefusal } from '../../history/correction/edits'
import type { Campaign } from '../../model/campaign'
import { formatHexLabel } from '../../model/hexes'
import { ValidationError } from '../../util/errors'
import { parseSubmission, type Submission } from './schema'
import { formatSentence, formatUnitNames } from './summary'

/** An order, a mustered unit or an action, which the master can omit. */
export interface EditablePart {
  key: string
  label: string
}

export function getEditableParts(campaign: Campaign, submission: Submission): EditablePart[] {
  const orders = (submission.kind === 'orders' ? submission.orders : []).map(({ army, to }, index) => ({
    key: `orders/${index}`,
    label: `${campaign.armies[army]?.name ?? 'An unknown army'} to ${formatHexLabel(to)}`,
  }))
  const units = ((submission.kind === 'muster' && submission.units) || []).map((unit, index) => ({
    key: `units/${index}`,
    label: formatUnitNames(campaign, [unit]),
  }))
  const actions = ('actions' in submission ? submission.actions : []).map((action, index) => {
    const label = catchRefusal(() => getCommandLabel(campaign, action))
    return { key: `actions/${index}`, label: label instanceof ValidationError ? label.message : formatSentence(label) }
  })
  return [...orders, ...units, ...actions]
}

export function getEditableText(submission: Submission): string | null {
  return 'text' in submission ? submission.text : 'caption' in submission ? submission.caption : null
}

/** `submission` without the parts in `omittedKeys`, and with `text` if it has one. Throws a `ValidationError`. */
export function editSubmission(
  submission: Submission,
  { omittedKeys, text }: { omittedKeys: readonly string[]; text: string },
): Submission {
  const fields = Object.entries(submission).map(([name, value]: [string, unknown]) => {
    if (name === 'text' || name === 'caption') return [name, text]
    return [name, Array.isArray(value) ? value.filter((_, index) => !omittedKeys.includes(`${name}/${index}`)) : value]
  })
  return parseSubmission(Object.fromEntries(fields))
}
