import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readOrderFile, readOrders } from '@shared/formats/orders/read'
import { canForceRow, validateOrders } from '@shared/formats/orders/validate'
import { createOrdersCampaign } from '../../../../support/formats/orders-campaign'
import { createWorkbook } from '../../../../support/formats/workbook'

const campaign = createOrdersCampaign()
const validateText = (text: string) => validateOrders(campaign, readOrders(campaign, text).rows)
const summarizeResults = (results: ReturnType<typeof validateText>) => ({
  orders: Object.fromEntries(results.flatMap(({ status, army, to }) => (status === 'taken' ? [[army!.id, to]] : []))),
  errorKinds: results.flatMap(({ error }) => error?.kind ?? []),
})
const parseText = (text: string) => summarizeResults(validateText(text))

test.each(['!=', '=/=', '≠', '-/->', '↛'])('the negated arrow %s is flagged, not taken', (arrow) => {
  expect(parseText(`Last Verse ${arrow} KA C1`)).toEqual({ orders: {}, errorKinds: ['syntax'] })
})

const MESSAGE_FORMATS: Record<string, (sender: string, body: string) => string> = {
  discord: (sender, body) => `${sender} — Today at 7:03 PM\n${body}`,
  discordDated: (sender, body) => `${sender} [40K] — 11/01/2027 19:03\n\n${body} (edited)`,
  discordSplit: (sender, body) => `${sender}\n — \nYesterday at 19:03\n${body}`,
  discordCompact: (sender, body) => `[7:03 PM]${sender}: ${body}`,
  whatsAppIos: (sender, body) => `[11.1.2027, 19.03.22] ~ ${sender}: ${body}`,
  whatsAppAndroid: (sender, body) => `1/11/27, 7:03\u202fpm - ${sender}: evening\n${body}`,
  whatsAppWeb: (sender, body) => `[19:03, 11/01/2027] ${sender} Tamm: ${body}`,
  signal: (sender, body) => `[2027-01-11 19:03] ${sender}: ${body}`,
  slack: (sender, body) => `${sender}  [7:03 PM]\nevening\n7:04\n${body}`,
  slackSplit: (sender, body) => `${sender} Tamm\n  7:03 PM\n${body}`,
  telegram: (sender, body) => `${sender}, [11.01.2027 19:03]\n${body}`,
  irc: (sender, body) => `[19:03] <${sender}> ${body}`,
  mail: (sender, body) => `From: ${sender} <a@example.org>\nTo: Master, Club\nSubject: Orders\n\nHi,\n\n${body}`,
  label: (sender, body) => `${sender}: ${body}`,
  heading: (sender, body) => `**${sender}**\n${body}`,
}

test.each(Object.entries(MESSAGE_FORMATS))('%s: only the owner can order an army', (_, formatMessage) => {
  const text = `${formatMessage('Sam', 'Outriders to KA B2, Last Verse to KA C1')}\n${formatMessage('Kai', 'Last Verse holds')}`
  expect(parseText(text)).toEqual({ orders: { 'p1-1': 'ka_c1', 'p1-2': 'ka_b2' }, errorKinds: ['sender'] })
})

test.each([
  'Last Verse will move to KA C1 this turn, thanks! 👍',
  '@master move the Last Verse to the city at KA C1 please',
  '- **Last Verse** (KA B1) → `KA C1` (turn 5)',
  '||Last Verse to KA C1||',
  'Last Verse to KA C1 - Sam',
  'Sam: 1 to KA C1',
  'Hi Kai,\nLast Verse to KA C1',
  'Sam (Iron Choir): orders for turn 5: Last Verse attacks KA C1',
  '1/2/2027 9:00:00,Sam,The Last Verse,KA C1',
  'On Monday, Master wrote:\n> Send your orders\n\nLast Verse to KA C1',
])('%j is taken', (text) => {
  expect(parseText(text)).toEqual({ orders: { 'p1-1': 'ka_c1' }, errorKinds: [] })
})

test.each([
  ['Last Verse to KA B2 to attack KA C2 next turn', 'syntax'],
  ['Last Verse to KA B2 then to KA C2', 'syntax'],
  ['Last Verse holds, they are coming to KA C2', 'syntax'],
  ['Last Verse went to KA B2', 'syntax'],
  ['Last Verse is on KA B1', 'syntax'],
  ['could Last Verse reach KA B2', 'syntax'],
  ['Last Verse to KA B2 🤔', 'syntax'],
  ['Last Verse <- KA B2', 'syntax'],
  ['~~Last Verse to KA B2~~', 'syntax'],
  ['Example: Last Verse to KA B2', 'syntax'],
  ['Next turn: Last Verse to KA B2', 'syntax'],
  ['@Sam Last Verse to KA B2', 'syntax'],
  ['Army,To\nLast Verse,KA B2 next turn', 'syntax'],
  ['Tomorrow: Last Verse to KA B2', 'syntax'],
  ['Sam: Last Verse to KA B2, all hold', 'syntax'],
  ['Kai — Today at 19:03\nlol\n\nSam: Last Verse holds', 'sender'],
  ['Turn 6: Last Verse to KA B2', 'turn'],
  ['Orders for turn 6\nLast Verse to KA B2', 'turn'],
  ['Next turn:\nLast Verse to KA B2', 'context'],
  ['If Kai attacks:\nLast Verse to KA B2', 'context'],
  ['Last Verse to KA B2\nscratch that', 'context'],
  ['> Last Verse to KA B2', 'quoted'],
  ['On Mon, 4 Jan 2027, Sam <s@example.org>\nwrote:\n\nLast Verse to KA B2', 'quoted'],
  ['-----Original Message-----\nFrom: Sam\nSubject: Orders\n\nLast Verse to KA B2', 'quoted'],
  ['________\nFrom: Sam\nSent: 4 January 2027 19:03\n\nLast Verse to KA B2', 'quoted'],
  ['From: Sam\nDate: 4 January 2027\n\nLast Verse to KA B2', 'quoted'],
  ['Kai — Today at 19:03\nSam: Last Verse to KA B2', 'sender'],
  ['Kai — Today at 19:03\nIron Choir\nArmy 1 to KA B2', 'sender'],
])('%j is flagged, and does not replace the order above it', (text, kind) => {
  expect(parseText(`Last Verse to KA C1\n${text}`)).toEqual({ orders: { 'p1-1': 'ka_c1' }, errorKinds: [kind] })
})

test("an unknown sender cannot replace another sender's order", () => {
  const text = 'verse99: Last Verse to KA B2\nverse99: Last Verse to KA C1\nrival: Last Verse holds'
  expect(parseText(text)).toEqual({ orders: { 'p1-1': 'ka_c1' }, errorKinds: ['sender'] })
})

test.each([
  'Sam: Last Verse to KA C1 to attack Kai Outriders KA D2',
  'Last Verse to KA C1\nor KA C2',
  'From: Kai\n\nSam: Last Verse holds',
])('%j gives errors and no order', (text) => {
  expect(parseText(text)).toEqual({ orders: {}, errorKinds: expect.arrayContaining([expect.any(String)]) })
})

test('a rejected line flags every army that it names', () => {
  const results = validateText('The Last Verse attacks Hold to Dawn at KA C1')
  expect(results.map(({ army, error }) => [army?.id, error?.message])).toEqual([
    ['p1-1', expect.stringMatching(/two armies/)],
    ['p2-1', expect.stringMatching(/two armies/)],
  ])
})

test('a word outside the grammar flags the line at any index', async () => {
  const words = ['Sam:', 'Outriders', 'from', 'KA A2', 'to', 'KA B2', 'and', 'Last Verse', 'holds']
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: words.length }), fc.stringMatching(/^z[a-z]{1,6}$/), (index, word) => {
      const { orders, errorKinds } = parseText(words.toSpliced(index, 0, word).join(' '))
      expect(orders).toEqual({})
      expect(errorKinds).not.toEqual([])
    }),
    { seed: 1 },
  )
})

test('a sealed row can be forced only if it parsed', () => {
  const results = validateText('Last Verse to KA C1 lol\nTurn 4: Last Verse to KA C1')
  expect(results.map((result) => canForceRow(result, false))).toEqual([true, true])
  expect(results.map((result) => canForceRow(result, true))).toEqual([false, true])
})

test('readOrderFile reads every worksheet, with its name as a title, and flags conflicts', async () => {
  const header = ['Army', 'To']
  const workbook = createWorkbook({
    Kai: [['Outriders to KA D2']],
    Orders: [header, ['Last Verse', 'KA C1'], ['Hold to Dawn', 'LU G7']],
    Copy: [header, ['Hold to Dawn', 'hold']],
    'Turn 4': [header, ['Last Verse', 'KA B2']],
  })
  expect(summarizeResults(validateOrders(campaign, (await readOrderFile(campaign, workbook)).rows))).toEqual({
    orders: { 'p1-1': 'ka_c1', 'p2-2': 'ka_d2' },
    errorKinds: ['context', 'context', 'turn'],
  })
})
