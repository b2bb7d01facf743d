import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { createRandomGenerator } from '@shared/engine/dice'
import { diffStates } from '@shared/game/diff'
import { ValidationError } from '@shared/util/errors'
import type { Campaign } from '@shared/model/campaign'
import { getDifferences } from '@shared/history/correction/differences'
import { catchRefusal } from '@shared/history/correction/edits'
import { getAtPath, isContainer, type Path } from '@shared/history/correction/state-diff'
import { getBattlePlayers } from '@shared/rules/battles/battles'
import { getEffectKey } from '@shared/rules/battles/effects'
import type { Battle } from '@shared/model/turn'
import { runCorrection } from '../../../../support/history/corrections'
import { createCampaign, createRandomEdit, PRESETS, ROUNDS } from '../../../../support/history/correction-generators'

const EDIT_KINDS = ['outcome', 'outcome', 'outcome', 'answer', 'answer', 'to', 'strike', 'strike'] as const

const getRows = (current: Campaign, corrected: Campaign) =>
  getDifferences(current, corrected).flatMap(([, rows]) => rows)
const startsWith = (path: Path, prefix: Path) => prefix.every((key, index) => String(key) === String(path[index]))

/** From the diff that writes the file, not the preview's. Dice attempt counters and sort keys are never displayed. */
function getChangedPaths(current: Campaign, corrected: Campaign) {
  return diffStates(current, corrected)
    .patches.map(({ path }) => path)
    .filter((path) => path[0] !== 'promptAttemptCounts' && (path.at(-1) !== 'order' || path[0] === 'players'))
}

function expectCompletePreview(current: Campaign, corrected: Campaign) {
  const rows = getRows(current, corrected)
  for (const row of rows) expect(row.corrected, row.subject).not.toBe(row.now)
  const reportedPaths = rows.flatMap(({ paths }) => paths)
  const missedPaths = getChangedPaths(current, corrected).filter(
    (path) => !reportedPaths.some((reported) => startsWith(path, reported) || startsWith(reported, path)),
  )
  expect(missedPaths).toEqual([])
}

/** Adds an unknown field to every object that holds a change, where the text for a known field could mask it. */
function expectUnknownFieldsInPreview(current: Campaign, corrected: Campaign) {
  const isObject = (value: unknown) => isContainer(value) && !Array.isArray(value)
  const markers = new Map<string, string>()
  const extended = produce(corrected, (draft) => {
    for (const path of getChangedPaths(current, corrected)) {
      const parentPath = path.slice(0, -1)
      const parents = [current, corrected].map((campaign) => getAtPath(campaign, parentPath))
      // A collection keyed by id takes no fields, and a sealed order shows none.
      const isKeyedByPlayer = String(path.at(-1)) in current.players
      const isPrimitive = [current, corrected].every((campaign) => !isContainer(getAtPath(campaign, path)))
      if (!parents.every(isObject) || !isPrimitive || isKeyedByPlayer || path[0] === 'orders') continue
      const marker = markers.get(parentPath.join('/')) ?? `marker-${markers.size}-end`
      markers.set(parentPath.join('/'), marker)
      Object.assign(getAtPath(draft, parentPath) as object, { addedLater: marker })
    }
  })
  const text = getRows(current, extended)
    .map((row) => row.corrected)
    .join('\n')
  expect([...markers].filter(([, marker]) => !text.includes(marker))).toEqual([])
}

function expectSameTerms(current: Campaign, corrected: Campaign) {
  const getTerms = ({ points, terms, effects }: Battle) => [points, terms, effects.map(getEffectKey).sort()]
  for (const battle of Object.values(current.battles)) {
    const other = corrected.battles[battle.id]
    if (!battle.games[0]!.outcome || !other?.games[0]!.outcome) continue
    if (getBattlePlayers(battle).join() !== getBattlePlayers(other).join()) continue
    expect(getTerms(other), battle.id).toEqual(getTerms(battle))
  }
}

describe.each(PRESETS)('%s', (preset) => {
  test.each(Array.from({ length: ROUNDS }, (_, round) => round))(
    'every difference that a correction makes is in its preview, and played games keep their terms (%i)',
    (round) => {
      const history = createCampaign(preset, round)
      const random = createRandomGenerator(history.campaign.seed, 'preview')
      let changedPathCount = 0
      for (const editKind of EDIT_KINDS) {
        const edit = createRandomEdit(history, random, editKind)
        const result = edit && catchRefusal(() => runCorrection(history, edit))
        if (!result || result instanceof ValidationError) continue
        changedPathCount += getChangedPaths(history.campaign, result.campaign).length
        expectCompletePreview(history.campaign, result.campaign)
        expectUnknownFieldsInPreview(history.campaign, result.campaign)
        if (editKind !== 'strike') expectSameTerms(history.campaign, result.campaign)
      }
      expect(changedPathCount).toBeGreaterThan(0)
    },
    120_000,
  )
})

test('a top-level field that the preview does not know is listed under Campaign', () => {
  const { campaign } = createCampaign('league', 0)
  const [current, corrected] = [1, 2].map((stormLevel) => ({ ...campaign, weather: { stormLevel } }))
  expect(getDifferences(current!, corrected!)).toMatchObject([
    ['Campaign', [{ now: 'Weather, storm level: 1', corrected: 'Weather, storm level: 2' }]],
  ])
})
