import * as fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { applyCommands, getCommandError } from '@shared/game/reducer'
import { ValidationError } from '@shared/util/errors'
import {
  validateOrders,
  createOrderCommands,
  formatOrderError,
  type RowOverride,
} from '@shared/formats/orders/validate'
import { readOrders } from '@shared/formats/orders/read'
import { formatReminder } from '@shared/formats/orders/reminder'
import { createLinePrefixFormatter } from '@shared/formats/orders/line-prefix'
import { createOrdersCampaign } from '../../../../support/formats/orders-campaign'
import { createMutatedFileArbitrary } from '../../../../support/formats/corrupt-input'

const campaign = createOrdersCampaign()
const validateSource = (source: string | Uint8Array, fixes: RowOverride[] = [], targetCampaign = campaign) =>
  validateOrders(targetCampaign, readOrders(targetCampaign, source).rows, fixes)

function summarizeOrders(source: string | Uint8Array, fixes: RowOverride[] = [], targetCampaign = campaign) {
  const results = validateSource(source, fixes, targetCampaign)
  return {
    orders: Object.fromEntries(
      results.filter(({ status }) => status === 'taken').map(({ army, to }) => [army!.id, to]),
    ),
    problems: results.filter(({ status }) => status === 'problem').map(({ error }) => error!.message),
  }
}

const EXPECTED_ORDERS = { 'p1-1': 'ka_d1', 'p1-2': 'ka_a2', 'p2-1': 'lu_g7', 'p2-2': 'ka_d2' }
const ORDER_SOURCES = {
  'a table':
    'Player,Army,To\nIron Choir,The Last Verse,ka_d1\nIron Choir,Outriders,hold\nÖö Valvurid,Hold to Dawn,LU G7\nKai,Outriders,KA-D2',
  'a table with no header':
    'Iron Choir,The Last Verse,ka_b1,ka_d1\nIron Choir,Outriders,ka_a2,ka_a2\n,Hold to Dawn,ka_f1,lu_g7\nKai,Outriders,ka_e2,ka_d2',
  'columns in another order':
    'To,Notes,Army,From,Faction\nka_d1,not ka_c1,Last Verse,ka_b1,\nka_a2,,2,ka_a2,Sam\nlu_g7,,Hold to Dawn,,\nka_d2,,Outriders (Kai),,',
  'a form':
    '"Timestamp","Your name","Which army?","Where does it go?","Comments"\n"1/2/2027 9:00:00","Sam","The Last Verse","KA C1",""\n"1/2/2027 9:05:00","Sam","The Last Verse","KA D1","changed\nmy mind"\n"","Sam","Outriders","Stay",""\n"","kai_77","Hold to Dawn","LU G7",""\n"","Kai","Outriders","KA D2",""',
  'a form with a question for each army':
    'Timestamp,Player,Army 1 destination,Army 2 destination\n1/2/2027,Iron Choir,KA D1,hold\n1/2/2027,Öö Valvurid,LU G7,KA D2',
  'a form with pairs of questions':
    'Player,First army,To,Second army,To\nSam,The Last Verse,KA D1,Outriders,hold\nKai,Outriders,KA D2,Hold to Dawn,LU G7',
  'a form with one box':
    'Timestamp,Player,Your orders\n1/2/2027,Sam,"Last Verse to KA D1\nOutriders hold"\n1/2/2027,Kai,Hold to Dawn > LU G7 and Outriders > KA D2',
  chat: "[02/01/2027, 18:02] Sam: last verse to KA D1, outriders stay put\nsee you all on Sunday!\n[02/01/2027, 18:09] Kai: Hold to Dawn → LU G7\nOo Valvurid's Outriders ka e2 -> ka d2",
  'chat under names':
    'Iron Choir — Today at 18:02\n- The Last Verse marches from KA B1 to Karst Major D1\n- Outriders: no move\n\nKai:\n1. Army 1 to G7\n2. Outriders attack D2',
}
const TEXT_TRANSFORMS: Record<string, (text: string) => string | Uint8Array> = {
  'as it is': (text) => text,
  'with semicolons': (text) => text.replaceAll(',', ';'),
  'with tabs': (text) => text.replaceAll(',', '\t'),
  'with bars': (text) => text.replaceAll(',', '|'),
  'in capitals': (text) => text.toUpperCase(),
  'in lower case': (text) => text.toLowerCase(),
  'with Windows line ends and a byte order mark': (text) => strToU8(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`),
  'with old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'under a title': (text) => `Karst Major, turn 5 orders,,\nT5\n,,,\n${text}`,
  'with empty rows': (text) => `\n${text.replaceAll('\n', '\n\n')}\n,,,\n`,
  'with decomposed accents': (text) => text.normalize('NFD'),
  zipped: (text) => zipSync({ 'Responses.csv': strToU8(text) }),
}

describe.each(Object.entries(ORDER_SOURCES))('%s', (_, sourceText) => {
  test.each(Object.entries(TEXT_TRANSFORMS))('%s', (_, transform) => {
    expect(summarizeOrders(transform(sourceText))).toEqual({ orders: EXPECTED_ORDERS, problems: [] })
  })
})

test.each([
  ['The Last Verse to Hive Dolor', { 'p1-1': 'ka_c2' }],
  ['kai77: actually The Last Verse to KA C1 instead', { 'p1-1': 'ka_c1' }],
  ['Name,To\nThe Last Verse,KA C1', { 'p1-1': 'ka_c1' }],
  ['Player,Army you want to move,Hex\nSam,Outriders,KA B2', { 'p1-2': 'ka_b2' }],
  ['Army,World,Hex\nHold to Dawn,LU,A1', { 'p2-1': 'lu_a1' }],
  ['Spieler;Armee;Ziel\nSam;Outriders;KA B2', { 'p1-2': 'ka_b2' }],
  ['KA D1: The Last Verse', { 'p1-1': 'ka_d1' }],
  ['The Last Verse to KA D1 from KA B1, fuel from KA A1', { 'p1-1': 'ka_d1' }],
  ['The Last Verse b1 > c1 > d1', { 'p1-1': 'ka_d1' }],
  ['The Last Verse moves to kad1 via KA C1 to fight Öö Valvurid', { 'p1-1': 'ka_d1' }],
  ['The Last Verse to KA C1 and holds', { 'p1-1': 'ka_c1' }],
  ['Outriders (Iron Choir) to KA B2', { 'p1-2': 'ka_b2' }],
  ['Iron Choir 2 to KA B2', { 'p1-2': 'ka_b2' }],
  ['Sam: both armies hold', { 'p1-1': 'ka_b1', 'p1-2': 'ka_a2' }],
  ['Sam: Outriders and The Last Verse to KA B2', { 'p1-1': 'ka_b2', 'p1-2': 'ka_b2' }],
  ['Sam: Outriders hold; Kai: Outriders to KA D2', { 'p1-2': 'ka_a2', 'p2-2': 'ka_d2' }],
  ['Army,To\nThe Last Verse,KA C1\nKai: Outriders hold', { 'p1-1': 'ka_c1', 'p2-2': 'ka_e2' }],
  ['| Army | To |\n|---|---|\n| The Last Verse | KA C1 |', { 'p1-1': 'ka_c1' }],
])('%j is understood', (text, orders) => {
  expect(summarizeOrders(text)).toEqual({ orders, problems: [] })
})

test.each([
  ['Outriders to KA B2', /Iron Choir and Öö Valvurid each have an army called Outriders/],
  ['Outriders ka a2 > ka b2', /each have/],
  ['Kai: The Last Verse to KA C1', /belongs to Iron Choir/],
  ['Third Verse to KA C1', /no army/],
  ['Sam: Third Verse holds', /no army/],
  ['Army,To\nNot The Last Verse,KA C1', /No army is called/],
  ['Player,Army,To\nNobody,The Last Verse,KA C1', /No player is called/],
  ['Player,Army,To\nSam,The Last Verse,', /destination is empty/],
  ['Player,Army,To\nSam,The Last Verse', /no hex/],
  ['Player,Army,To\nSam,Third Verse', /army/],
  ['The Last Verse to KA Z9', /no hex KA Z9/],
  ['The Last Verse to LU C1', /no hex LU C1/],
  ['The Last Verse to the moon', /names no hex/],
  ['The Last Verse KA B1 >', /not where it goes/],
  ['The Last Verse to A1', /could be KA A1 or LU A1/],
  ['The Last Verse to KA C1 or KA C2', /more than one destination/],
  ['Can The Last Verse go to KA C1?', /question/],
  ["don't move The Last Verse to KA C1", /refusal/],
  ['The Last Verse holds KA C1', /stands on KA B1, not on KA C1/],
  ['The Last Verse to KA F1', /too far/],
  ['Kai: Outriders to KA C2', /no refinery/],
  ['Hold to Dawn to LU G8', /locked/],
  ['Turn 4 · Iron Choir: The Last Verse from KA B1 to KA C1', /from turn 4, and it is now turn 5/],
  ['Orders for turn 4\nThe Last Verse to KA C1', /from turn 4/],
  ['Turn,Army,To\n4,The Last Verse,KA C1', /from turn 4/],
])('%j is not guessed at', (text, message) => {
  expect(summarizeOrders(text)).toEqual({ orders: {}, problems: [expect.stringMatching(message)] })
  expect(formatOrderError(validateSource(text)[0]!.error!, true)).not.toMatch(/\b[A-Z]\d/)
})

test("a player's name does not carry over to a row that has none", () => {
  for (const text of [
    'Player,Army,To\nSam,The Last Verse,KA C1\n,Outriders,KA B2',
    'Sam: The Last Verse to KA C1\nOutriders to KA B2',
  ])
    expect(summarizeOrders(text).orders).toEqual({ 'p1-1': 'ka_c1' })
})

test('an illegal later row leaves the earlier order standing', () => {
  expect(summarizeOrders('The Last Verse to KA C1\nThe Last Verse to KA F1')).toMatchObject({
    orders: { 'p1-1': 'ka_c1' },
    problems: [/too far/],
  })
})

test('two orders that need one refinery are both taken, and one is flagged', () => {
  const results = validateSource('The Last Verse to KA D1\nSam: Outriders to KA C2')
  expect(results.map(({ status }) => status)).toEqual(['taken', 'taken'])
  expect(results.filter(({ lacksFuel }) => lacksFuel)).toHaveLength(1)
})

test('the master can fix a row or overrule a doubt, but not the rules', () => {
  const text = 'Outriders to KA B2\nThe Last Verse to KA Z9\nTurn 4: Kai: Outriders to KA D2\nHold to Dawn to LU G8'
  expect(summarizeOrders(text, [{ army: 'p1-2' }, { to: 'ka_c1' }, { isForced: true }, { isForced: true }])).toEqual({
    orders: { 'p1-2': 'ka_b2', 'p1-1': 'ka_c1', 'p2-2': 'ka_d2' },
    problems: [expect.stringMatching(/locked/)],
  })
  expect(summarizeOrders('The Last Verse to KA C1', [{ isExcluded: true }])).toEqual({ orders: {}, problems: [] })
})

test.each([
  '<b>=1+1</b>',
  'Why not?',
  'Outriders',
  'KA C1',
  'Iron Choir',
  'Turn 2',
  'holds',
  '🔥',
  '"A", B; C',
  'Красная стража',
  '1',
])("the turn page's lines read back for an army or a player called %s", (name) => {
  const renamed = [
    { ...campaign, armies: { ...campaign.armies, 'p1-1': { ...campaign.armies['p1-1']!, name } } },
    { ...campaign, players: { ...campaign.players, p1: { ...campaign.players.p1!, name } } },
  ]
  for (const targetCampaign of renamed) {
    const [first, second] = ['p1-1', 'p1-2'].map((id) =>
      createLinePrefixFormatter(targetCampaign, 5)(targetCampaign.armies[id]!),
    )
    const text = `${first} from KA B1 to KA C1\n${second} holds KA A2`
    expect(summarizeOrders(text, [], targetCampaign)).toEqual({
      orders: { 'p1-1': 'ka_c1', 'p1-2': 'ka_a2' },
      problems: [],
    })
  }
})

test('the reminder names the armies without orders, and no destination', () => {
  const ordered = applyCommands(
    campaign,
    createOrderCommands(validateSource('The Last Verse to KA D1\nKai: all hold'), true),
    0,
  ).campaign
  expect(formatReminder(ordered)).toContain('Iron Choir (Sam): Outriders (on KA A2)')
  expect(formatReminder(ordered)).not.toMatch(/KA D1|Last Verse|Valvurid/)
})

test.each<[string | Uint8Array, RegExp]>([
  ['', /empty/],
  ['<?xml version="1.0"?><roster/>', /not a list of orders/],
  [Buffer.from('Öö Valvurid: Outriders hold', 'latin1'), /Save it as UTF-8/],
  ['a\n'.repeat(5001), /more than 5,000 rows/],
  ['a'.repeat(10_001), /Line 1 is longer/],
  [new Uint8Array(21 * 1024 * 1024), /larger than 20 MB/],
])('a wrong file is refused with its cause (%#)', (source, message) => {
  expect(() => readOrders(campaign, source)).toThrow(message)
})

test('any damage gives a refusal, or rows that are legal or say why not', async () => {
  await fc.assert(
    fc.property(
      createMutatedFileArbitrary(Object.values(ORDER_SOURCES).map((sourceText) => strToU8(sourceText))),
      (bytes) => {
        let results
        try {
          results = validateSource(bytes)
        } catch (error) {
          if (error instanceof ValidationError) return
          throw error
        }
        expect(getCommandError(campaign, createOrderCommands(results, false))).toBeNull()
        for (const { status, error } of results) expect(status === 'problem').toBe(Boolean(error?.message))
      },
    ),
    { seed: 6, numRuns: 1500 },
  )
})
