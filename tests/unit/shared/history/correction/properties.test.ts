import { describe, expect, test } from 'vitest'
import { createDecree, type Command } from '@shared/game/commands'
import { createRandomGenerator } from '@shared/engine/dice'
import { getCampaignAtEntry, restoreHistory, applyHistoryChange } from '@shared/history/history'
import { ValidationError } from '@shared/util/errors'
import { campaignSchema } from '@shared/model/campaign'
import { sortByOrder } from '@shared/util/collections'
import { getDifferences } from '@shared/history/correction/differences'
import { unwrapDecree } from '@shared/history/correction/edits'
import { HONOUR_PROMPTS } from '@shared/history/correction/recorded-honours'
import { getPromptId, parsePromptId } from '@shared/history/correction/recorded-prompts'
import { getInvolvedPlayers } from '@shared/rules/battles/battles'
import { createEdit, runCorrection, runNoOpCorrection } from '../../../../support/history/corrections'
import { createCampaign, createRandomEdit, PRESETS, ROUNDS } from '../../../../support/history/correction-generators'

/** A comparison key for `command` that ignores the attempt number and an honour's battle, which replay may change. */
function getCommandKey(command: Command) {
  const { scope, kind, subject } = parsePromptId(getPromptId(command) ?? '')
  return JSON.stringify({ ...unwrapDecree(command), prompt: [HONOUR_PROMPTS.includes(kind) || scope, kind, subject] })
}

describe.each(PRESETS)('%s', (preset) => {
  test.each(Array.from({ length: ROUNDS }, (_, round) => round))(
    'a correction that changes nothing gives the same campaign (%i)',
    (round) => {
      const history = createCampaign(preset, round)
      const result = runNoOpCorrection(history)
      expect([result.requests, result.notes]).toEqual([[], []])
      expect(result.history.campaign).toEqual(history.campaign)
      expect(result.history.entries.map(({ events }) => events)).toEqual(history.entries.map(({ events }) => events))
      expect(getDifferences(history.campaign, result.campaign)).toEqual([])
    },
    60_000,
  )

  test.each(Array.from({ length: ROUNDS }, (_, round) => round))(
    'any correction ends in a valid campaign, with nothing dropped unlisted (%i)',
    (round) => {
      const history = createCampaign(preset, round)
      const random = createRandomGenerator(history.campaign.seed, 'edits')
      let correctionCount = 0
      for (const editKind of ['outcome', 'outcome', 'answer', 'answer', 'to', 'strike', 'strike'] as const) {
        const edit = createRandomEdit(history, random, editKind)
        if (!edit) continue
        let result
        try {
          result = runCorrection(history, edit)
        } catch (error) {
          // The random change may itself be illegal, such as a form value above a limit.
          if (error instanceof ValidationError && editKind !== 'strike') continue
          throw error
        }
        correctionCount++
        const { campaign, change, notes } = result
        campaignSchema.parse(campaign)
        expect([campaign.turn, campaign.phase]).toEqual([history.campaign.turn, history.campaign.phase])

        const accounted = new Map<string, number>()
        const listed = notes.flatMap(({ kind, command }) => (kind === 'dropped' && command ? [command] : []))
        for (const key of [...change.entries.flatMap(({ commands }) => commands), ...listed].map(getCommandKey))
          accounted.set(key, (accounted.get(key) ?? 0) + 1)
        for (const key of history.entries
          .slice(edit.entry + 1)
          .flatMap(({ commands }) => commands.map(getCommandKey))) {
          expect(accounted.get(key) ?? 0, key).toBeGreaterThan(0)
          accounted.set(key, accounted.get(key)! - 1)
        }
        if (editKind !== 'strike') {
          const lostGames = notes.filter(
            ({ kind, reason, command }) =>
              kind === 'dropped' &&
              command &&
              'outcome' in command &&
              !/no such unit|already has its result/.test(reason),
          )
          expect(lostGames).toEqual([])
        }

        const earlier = history.entries.map((entry) => ({ kind: 'entry', entry }) as const)
        expect(restoreHistory(history.first, [...earlier, JSON.parse(JSON.stringify(change))]).campaign).toEqual(
          campaign,
        )
        expect(applyHistoryChange(result.history, { kind: 'undo' }).campaign).toEqual(history.campaign)

        const repeatedResult = runNoOpCorrection(result.history)
        expect([repeatedResult.requests, repeatedResult.notes]).toEqual([[], []])
        expect(repeatedResult.campaign).toEqual(campaign)
      }
      expect(correctionCount).toBeGreaterThan(2)
    },
    120_000,
  )
})

describe.each(['classic', 'crusadeMap'] as const)('%s', (preset) => {
  test.each(Array.from({ length: ROUNDS }, (_, round) => round))(
    'whoever a challenge is corrected to be against, every battle keeps its games (%i)',
    (round) => {
      const history = createCampaign(preset, round)
      const { battles, players } = history.campaign
      const edit = createEdit(
        history,
        ({ type }) => type === 'challenge',
        () => ({}),
      )
      const { challenger }: any = unwrapDecree(edit.change!.to)
      const first = Object.values(battles).find(({ kind, order }) => kind === 'challenge' && order === 1)!
      const target = Object.keys(getCampaignAtEntry(history, edit.entry).players).find(
        (id) => !getInvolvedPlayers(first).includes(id) && !players[id]!.hasLeft,
      )!
      const to = createDecree('For the test.', { type: 'challenge', challenger, target, wager: null })
      const { campaign } = runCorrection(history, { ...edit, change: { ...edit.change!, to } })
      campaignSchema.parse(campaign)
      const getGameSummaries = (battlesById: typeof battles) =>
        sortByOrder(battlesById).map(({ status, games }) => [status, games])
      expect(getGameSummaries(campaign.battles)).toEqual(getGameSummaries(battles))
    },
    60_000,
  )
})
