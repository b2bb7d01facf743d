import { expect, test } from 'vitest'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import type { Command } from '@shared/game/commands'
import { getCommandError } from '@shared/game/reducer'
import { appendCommands } from '@shared/history/append-commands'
import { LIMITS } from '@shared/model/limits'
import { createSampleHistory } from '@shared/sample'
import { createTurnView, createViewAtEntry } from '@shared/views/public/public-view'

const createHash = (index: number) => index.toString(16).padStart(64, 'f')
const sample = createSampleHistory()
const firstTurnView = createTurnView(sample, 1)
const battle = firstTurnView.battles[0]!.id
const unit = firstTurnView.forces[0]!.units[0]!.id
const { id: player, emblem } = sample.campaign.players.p1!
const world = sample.campaign.map.worlds[0]!.id
const hashes = [0, 1, 2, 3, 4].map(createHash) as [string, string, string, string, string]

const withPictures = appendCommands(
  sample,
  [
    { type: 'setLogo', image: hashes[0] },
    { type: 'setPortrait', unit, image: hashes[1] },
    { type: 'addBattlePhoto', battle, image: hashes[2], caption: 'The breach' },
    { type: 'editPlayer', player, details: { emblem: `image:${hashes[3]}` } },
    { type: 'setWorldImage', world, image: { hash: hashes[4], x: 0, y: 0, width: 20, height: 15 } },
  ],
  0,
)

const findHashes = (value: unknown) => hashes.filter((hash) => JSON.stringify(value).includes(hash))

test('a picture added later appears in the view of an earlier turn', () => {
  const view = createTurnView(withPictures, 1)
  expect(findHashes(view)).toEqual(hashes)
  expect(view.battles[0]!.photos).toEqual([{ image: hashes[2], caption: 'The breach' }])
  expect(view.forces[0]!.units[0]!.portrait).toBe(hashes[1])
})

test('a removed picture is absent even from the view of a time when it was there', () => {
  const history = appendCommands(
    withPictures,
    [
      { type: 'setLogo', image: null },
      { type: 'setPortrait', unit, image: null },
      { type: 'removeBattlePhoto', battle, image: hashes[2] },
      { type: 'editPlayer', player, details: { emblem } },
      { type: 'setWorldImage', world, image: null },
    ],
    0,
  )
  expect(history.campaign).toEqual(sample.campaign)
  expect(findHashes([createViewAtEntry(history, withPictures.entries.length), createTurnView(history, 1)])).toEqual([])
})

test('a map file refers to no picture', () => {
  expect(findHashes(serializeSharedMap(withPictures.campaign, true))).toEqual([])
})

test('a bad hash or emblem, an unknown unit and too many photos are refused', () => {
  const getError = (commands: Command | Command[]) => getCommandError(sample.campaign, commands)
  const createPhotoCommands = (length: number) =>
    Array.from({ length }, (_, index): Command => ({ type: 'addBattlePhoto', battle, image: createHash(index + 16) }))
  expect(getError({ type: 'setLogo', image: 'logo.png' })).toContain('not the hash')
  expect(getError({ type: 'editPlayer', player, details: { emblem: 'icon:<svg>' } })).toBe('That is not an emblem.')
  expect(getError({ type: 'setPortrait', unit: 'nobody', image: hashes[0] })).toContain('unit')
  expect(getError(createPhotoCommands(LIMITS.photosPerBattle))).toBeNull()
  expect(getError(createPhotoCommands(LIMITS.photosPerBattle + 1))).toBe('A battle can have at most 24 photos.')
})
