import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { createTurnView } from '@shared/views/public/public-view'
import { createClassicDetails } from '@shared/rules/classic/units'
import { formatBattlesCsv, formatRostersCsv, formatStandingsCsv } from '@shared/formats/csv/write'
import { createOrderForm } from '@shared/formats/orders/order-form'
import { createSampleHistory } from '@shared/sample'
import { createTestCampaign } from '../../../../support/campaign-driver'

const parseCsvRows = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data
const createSmallCampaign = () => createTestCampaign({ a: '1r* 1 1c 2 2f* 2p', b: '- -#' }, [['a_1'], ['a_6']])

test('standings and rosters give one row each, with numbers as numbers', () => {
  const { view } = createSmallCampaign()
  expect(parseCsvRows(formatStandingsCsv(view))).toMatchObject([
    { Rank: '1', Player: 'Ash', 'Victory points': '15', Hexes: '3', Refineries: '1' },
    { Rank: '2', Player: 'Blue', 'Victory points': '10', Factories: '1' },
  ])
  expect(parseCsvRows(formatRostersCsv(view))).toMatchObject([
    { Player: 'Ash', Models: '1', Character: 'Yes' },
    { Player: 'Blue' },
  ])
})

test('battles are listed once each over all turns, with the victor', () => {
  const history = createSampleHistory()
  const rows = parseCsvRows(formatBattlesCsv([1, 2, 3, 4, 4, 5].map((turn) => createTurnView(history, turn))))
  expect(rows).toHaveLength(Object.keys(history.campaign.battles).length)
  expect(new Set(rows.map((row) => row.Turn))).toEqual(new Set(['1', '2', '3', '4']))
  expect(rows.filter((row) => row.Victor === row.Attacker || row.Victor === row.Defender).length).toBeGreaterThan(8)
})

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '＝1', '=1\n+1', 'a;=1+1', 'a\t=1+1', '"=1",=2'])(
  '%j never starts a formula',
  (name) => {
    const driver = createSmallCampaign().dispatch(
      { type: 'editPlayer', player: 'p1', details: { name, person: name, codex: name } },
      { type: 'addClassicUnit', force: 'p1-1', unit: 'u1', details: createClassicDetails(name) },
    )
    for (const csv of [formatStandingsCsv(driver.view), formatRostersCsv(driver.view)]) {
      const cells = [...Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat(), ...csv.split(/[;\t\n]/)]
      expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([])
      expect(parseCsvRows(csv)[0]!.Player!.replaceAll("'", '')).toBe(name)
    }
  },
)

test("the order form lists each army's legal moves, whatever orders are in", () => {
  const driver = createSmallCampaign()
  const form = createOrderForm(driver.view)!
  expect(form.players.map(({ armies }) => armies[0])).toMatchObject([
    { march: ['a_2'], fuelled: ['a_3', 'a_4'], assault: false },
    { march: ['a_5'], fuelled: [], assault: true },
  ])
  expect(Object.keys(form.hexes)).not.toContain('b_2')
  expect(createOrderForm(driver.dispatch({ type: 'order', army: 'p1-1', to: 'a_4' }).view)).toEqual(form)
})

test('the order form is closed while battles may change the map, and in the report it is for the next turn', () => {
  const driver = createSmallCampaign().dispatch({ type: 'processOrders' })
  expect(createOrderForm(driver.view)).toBeNull()
  expect(
    createOrderForm(driver.dispatchDecree({ type: 'closeChallenges' }).dispatch({ type: 'closeBattles' }).view)!.turn,
  ).toBe(2)
})
