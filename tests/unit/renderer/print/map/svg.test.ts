import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { MapSvg } from '@renderer/print/map/MapSvg'
import { ScoreChart } from '@renderer/print/map/ScoreChart'
import { createRoundBoard } from '../../../../support/views/map-boards'

const mapState = createRoundBoard(2)
const { players } = mapState

test('the printed map is vectors, with an element for each hex on request and names kept as text', () => {
  const worlds = [{ ...mapState.map.worlds[0]!, name: '<script>' }]
  const svg = renderToStaticMarkup(
    createElement(MapSvg, { mapState: { ...mapState, map: { ...mapState.map, worlds } }, hexIds: true }),
  )
  expect(svg.match(/data-hex=/g)).toHaveLength(19)
  expect(svg).toContain('&lt;SCRIPT&gt;')
  expect(svg).not.toMatch(/NaN|<image|<pattern/)
})

/** The chart's labels, and the points of each player's line from first place down, in SVG coordinates. */
function renderChart(scoresByTurn: any) {
  const svg = renderToStaticMarkup(createElement(ScoreChart, { players, scoresByTurn }))
  expect(svg).not.toMatch(/NaN|Infinity|undefined/)
  const labels = [...svg.matchAll(/<text[^>]*>(.*?)<.text>/g)].map(([, content]) => content!.replace(/<[^>]*>/g, ''))
  const lines = [...svg.matchAll(/<path d="([^"]*)" stroke-width="2.2"/g)].map(([, path]) =>
    [...path!.matchAll(/[ML]([0-9.]+) ([0-9.]+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) })),
  )
  return { labels, lines: lines.toReversed() }
}

test('the chart of no turns has an axis and no lines', () => {
  expect(renderChart([])).toEqual({ labels: ['0', '1', '2', '3'], lines: [] })
})

test('the chart of one turn of zeros names both players and keeps their lines apart', () => {
  const { labels, lines } = renderChart([{ red: 0, blue: 0 }])
  expect(labels).toEqual(expect.arrayContaining(['Turn 1', '0 red', '0 blue']))
  expect(lines.map((points) => points.length)).toEqual([1, 1])
  expect(lines[0]![0]!.y).not.toBe(lines[1]![0]!.y)
})

test('the chart starts the line of a player who joined late at their first turn, and draws higher scores higher', () => {
  const { labels, lines } = renderChart([{ red: 5 }, { red: 400, blue: 1200 }])
  expect(labels).toEqual(expect.arrayContaining(['Turn 1', '2', '400 red', '1,200 blue']))
  expect(lines.map((points) => points.length)).toEqual([1, 2])
  const [[blueSecond], [redFirst, redSecond]] = lines as any
  expect(blueSecond.x).toBe(redSecond.x)
  expect(redFirst.x).toBeLessThan(redSecond.x)
  expect(redSecond.y).toBeLessThan(redFirst.y)
  expect((redFirst.y - blueSecond.y) / (redFirst.y - redSecond.y)).toBeCloseTo((1200 - 5) / (400 - 5), 1)
})

test('the chart keeps the names of tied players apart', () => {
  const svg = renderToStaticMarkup(createElement(ScoreChart, { players, scoresByTurn: [{ red: 0, blue: 0 }] }))
  const [first, second] = [...svg.matchAll(/y="([\d.]+)"[^>]*><tspan/g)].map((match) => Number(match[1]))
  expect(Math.abs(first! - second!)).toBeGreaterThan(13)
})
