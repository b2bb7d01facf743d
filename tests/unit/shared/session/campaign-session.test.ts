import { createHistory } from '@shared/history/history'
import { LIMITS } from '@shared/model/limits'
import { serializeHistory } from '@shared/formats/campaign/write'
import { CampaignSession, FileFullError } from '@shared/session/campaign-session'
import { createSampleHistory } from '@shared/sample'
import { expect, test } from 'vitest'
import { frameLines } from '../../../../main/files/journal'
import { initialCampaign, createPatchRecord, readCampaignBytes } from '../../../support/files/campaign-files'

const createNote = (text: string) => [{ type: 'setNote', about: 'campaign', text }] as const

test('the lines of a session read back as its history', () => {
  const session = new CampaignSession(createHistory(initialCampaign), 0)
  const header = serializeHistory(session.history)
  const changes = [
    session.dispatchCommands(createNote('one'), 1),
    session.dispatchCommands(createNote('two'), 2),
    session.applyChange({ kind: 'undo' }),
  ]
  expect(session.history.campaign.notes.campaign).toBe('one')
  expect(readCampaignBytes(frameLines([...header, ...changes.map((change) => change!.line)]).bytes).history).toEqual(
    session.history,
  )
})

test('a command, undo or redo that changes nothing writes no line', () => {
  const session = new CampaignSession(createHistory(initialCampaign), 0)
  expect(session.applyChange({ kind: 'undo' })).toBeNull()
  session.dispatchCommands(createNote('one'), 1)
  expect(session.dispatchCommands(createNote('one'), 2)).toBeNull()
  expect(session.applyChange({ kind: 'redo' })).toBeNull()
  expect(session.history.entries).toHaveLength(1)
})

test('a change that leads to an invalid state throws and changes nothing', () => {
  const history = createHistory(initialCampaign)
  const session = new CampaignSession(history, 0)
  expect(() => session.applyChange(createPatchRecord([{ op: 'remove', path: ['players'] }]))).toThrow('players')
  expect(session.history).toBe(history)
})

test('a full file refuses an entry, and still takes undo and redo', () => {
  const session = new CampaignSession(createSampleHistory(), LIMITS.fileBytes - 1000)
  expect(() => session.dispatchCommands(createNote('one'), 1)).toThrow(FileFullError)
  expect(session.applyChange({ kind: 'undo' })?.line).toBe('{"kind":"undo"}')
  expect(session.applyChange({ kind: 'redo' })?.line).toBe('{"kind":"redo"}')
})

test('only the change that starts a turn reports the turn that it ended', () => {
  const session = new CampaignSession(createSampleHistory(), 0)
  const undone = []
  while (session.history.campaign.turn === 5) undone.push(session.applyChange({ kind: 'undo' })!.endedTurn)
  expect(new Set(undone)).toEqual(new Set([null]))
  expect(session.applyChange({ kind: 'redo' })!.endedTurn).toBe(4)
})
