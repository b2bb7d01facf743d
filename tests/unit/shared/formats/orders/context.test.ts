import { expect, test } from 'vitest'
import { readOrders } from '@shared/formats/orders/read'
import { canForceRow, formatOrderError, validateOrders, type RowOverride } from '@shared/formats/orders/validate'
import { createOrdersCampaign } from '../../../../support/formats/orders-campaign'

const campaign = createOrdersCampaign()
/** In `text`, "V" abbreviates Sam's army on KA B1, and " / " is a newline. */
function validateText(text: string, overrides: RowOverride[] = []) {
  const source = text.replaceAll(' / ', '\n').replace(/\bV\b/g, 'The Last Verse')
  return validateOrders(campaign, readOrders(campaign, source).rows, overrides)
}
function parseText(text: string, overrides: RowOverride[] = []) {
  const results = validateText(text, overrides)
  return {
    orders: Object.fromEntries(results.flatMap(({ status, army, to }) => (status === 'taken' ? [[army!.id, to]] : []))),
    errorKinds: results.flatMap(({ error }) => error?.kind ?? []),
  }
}

test.each([
  'Sam: V to C1 / Sam: sorry I meant B2',
  'Sam: V to B2 / Sam: V to C1 / Kai: lol / Sam: actually hold',
  'Sam: V to C1 / Sam: *B2',
  'Sam: V to C1 / Sam: no, B2',
  'Sam: V to C1 / Sam: changed my mind, stay put',
  'Sam: V to C1 / Sam: Verse to B2 instead',
  'Sam: V to C1 / Sam: actually V to F1',
  'Sam: V to C1 / Sam: next turn I mean',
  "Sam: V to C1 / Sam: don't move V",
  'Sam: V to C1 / Cancel: V to C1',
  'Sam: V to C1 / Sam: Outriders to B2 / Kai: lol / Sam: ignore my orders, will resend',
  'V to C1 / Edit: B2',
  'verse99: V to C1 / Kai: lol / verse99: make that B2',
  '[19:03] Sam: V to C1 / [19:04] Kai: lol / [19:05] Sam: oops, B2',
  'Army,To,Notes / V,C1, / V,C1,cancelled',
])('%j gives no order, because its sender amends it', (text) => {
  expect(parseText(text)).toEqual({ orders: {}, errorKinds: expect.arrayContaining(['amended']) })
})

test('an amended row can be forced or replaced, and its sealed message has no hex', () => {
  const text = 'Sam: V to C1 / Sam: sorry I meant B2'
  const [result] = validateText(text)
  expect(canForceRow(result!, true)).toBe(true)
  expect(formatOrderError(result!.error!, true)).toBe(
    'A later line changes or withdraws it. Ask the player to send it again.',
  )
  expect(parseText(text, [{ isForced: true }]).orders).toEqual({ 'p1-1': 'ka_c1' })
  expect(parseText(text, [{}, { army: 'p1-1', isForced: true }])).toEqual({
    orders: { 'p1-1': 'ka_b2' },
    errorKinds: [],
  })
})

test.each([
  'Kai: sorry I meant B2',
  'Kai: scratch that',
  'Kai: ignore my orders',
  'Kai: cancel V',
  'Sam: actually can V reach B2?',
  'Sam: Third Verse to B2',
  "Sam: don't move V to B2",
])('%j does not amend the order above it', (text) => {
  expect(parseText(`Sam: V to C1 / ${text}`).orders).toEqual({ 'p1-1': 'ka_c1' })
})

test.each([
  'Sam: all hold / except V to C1',
  'Sam: all hold / Sam: apart from V to C1',
  'Sam: all hold except V to C1',
])('%j excepts one army', (text) => {
  expect(parseText(text)).toEqual({ orders: { 'p1-1': 'ka_c1', 'p1-2': 'ka_a2' }, errorKinds: [] })
})

test('an exception with no destination flags only its army', () => {
  expect(parseText('Sam: all hold / except V').orders).toEqual({ 'p1-2': 'ka_a2' })
})

test.each([
  ['Sam: V to C1 / Kai: lol / Sam: scratch that', 'context'],
  ['V to C1 / (if Kai moves)', 'context'],
  ['For example / V to C1', 'context'],
  ['Please send orders like this: / V to C1', 'context'],
  ['Dave: send orders like this: / Sam: V to C1', 'context'],
  ['Next turn / Sam: V to C1', 'context'],
  ['Sam: what happens if I do this / V to C1', 'context'],
  ['Turn six: / V to C1', 'turn'],
  ['4th turn orders / V to C1', 'turn'],
  ['Orders for the fourth turn / V to C1', 'turn'],
  ['Army,To,Notes / V,C1,CANCELLED', 'context'],
  ['Army,To,Notes / V,C1,only if Kai moves', 'context'],
  ['Hey maybe, V to C1', 'syntax'],
  ['V to C1. See you at B2', 'syntax'],
  ['Keep V at C1', 'origin'],
])('%j is flagged', (text, kind) => {
  expect(parseText(text)).toEqual({ orders: {}, errorKinds: [kind] })
})

test.each([
  'V to C1 :)',
  'Hi Dave, V to C1 please',
  'Sam: hey mate, V to C1, thanks Dave',
  "I'd like to move V to C1",
  'I want V to move to C1',
  'V is going to move to C1',
  'V is going to C1',
  'V heads for C1',
  'V to C1. See you Thursday',
  "Sorry I'm late! V to C1",
  'Turn five: / V to C1',
  'See you next week / V to C1',
  'Kai: see you next week / Sam: V to C1',
  'Kai: maybe next turn / Sam: V to C1',
  'rival: maybe next turn / Sam: V to C1',
  'Sam: V to C1 / Sam: if anyone wants a game let me know',
  "Sam: V to C1 / Sam: actually I can't make Thursday",
  'Sam: V to B2 / Sam: ignore my orders, will resend / Sam: V to C1',
  'Army,To,Notes / V,B2, / V,C1,ignore my earlier answer',
])('%j is taken', (text) => {
  expect(parseText(text)).toEqual({ orders: { 'p1-1': 'ka_c1' }, errorKinds: [] })
})

test.each(['Keep V at B1', 'Leave V where it is', "I'd like to keep V on B1"])('%j holds', (text) => {
  expect(parseText(text)).toEqual({ orders: { 'p1-1': 'ka_b1' }, errorKinds: [] })
})

test('"no moves" holds all armies of the sender, unless it follows the name of one', () => {
  expect(parseText('Sam: no moves this turn')).toEqual({ orders: { 'p1-1': 'ka_b1', 'p1-2': 'ka_a2' }, errorKinds: [] })
  expect(parseText('Sam / V to C1 / Outriders: / no move').orders).toEqual({ 'p1-1': 'ka_c1' })
})

test.each([
  ['2027-01-07 10:00', '2027-01-08 09:00'],
  ['1/8/2027 11:00:00 AM', '1/8/2027 1:00:00 PM'],
  ['31/12/2026 19:00', '01/01/2027 09:00'],
  ['12/31/2026 19:00', '1/1/2027 9:00'],
  ['12.01.2027 19.00', '01.02.2027 09.00'],
  ['28 Jan 2027 19:00', '2 Feb 2027 09:00'],
])('a row dated %s is replaced by one dated %s, in either row order', (older, newer) => {
  const records = [`${older},V,B2`, `${newer},V,C1`]
  for (const rows of [records, records.toReversed()])
    expect(parseText(['Timestamp,Army,To', ...rows].join('\n'))).toEqual({
      orders: { 'p1-1': 'ka_c1' },
      errorKinds: [],
    })
})

test('conflicting rows with ambiguous dates are flagged', () => {
  expect(parseText('Timestamp,Army,To / 1/2/2027,V,B2 / 2/1/2027,V,C1')).toEqual({
    orders: {},
    errorKinds: ['context', 'context'],
  })
})
