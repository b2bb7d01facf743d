import { expect, test } from 'vitest'
import type { Campaign } from '@shared/model/campaign'
import type { AnswerRequest } from '@shared/history/correction/recorded-answers'
import { createSampleHistory } from '@shared/sample'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createEdit, runCorrection } from '../../../../support/history/corrections'

const TIMEOUT_MS = 60_000
const history = createSampleHistory()

function createWinnerEdit(battleId: string, winner: number) {
  return createEdit(
    history,
    ({ battle, outcome }) => battle === battleId && outcome,
    () => ({ outcome: createPlayedOutcome(winner) }),
  )
}

test(
  'later games keep their points and effects when Star Reavers win turn 2 instead',
  () => {
    const { campaign, notes } = runCorrection(history, createWinnerEdit('t2-p4-p6', 1))
    const getPlayedTerms = ({ battles }: Campaign) =>
      Object.values(battles)
        .filter(({ status }) => status === 'settled')
        .map(({ id, points, terms, effects }) => [id, points, terms, effects.map(({ kind, player }) => [kind, player])])
    expect(getPlayedTerms(campaign)).toEqual(getPlayedTerms(history.campaign))
    expect(notes).toContainEqual(
      expect.objectContaining({ kind: 'terms', turn: 3, reason: expect.stringContaining('Wounded for 9th Lancers') }),
    )
  },
  TIMEOUT_MS,
)

test(
  'a new Spoils honour is asked for, and does not take the answers of a later rank-up',
  () => {
    const chooseAldous = ({ prompt }: AnswerRequest) =>
      prompt.kind === 'spoilsHonour' ? ({ type: 'one', id: 'p2-u2' } as const) : undefined
    const { campaign, notes, requests } = runCorrection(history, createWinnerEdit('t2-p1-p2', 0), chooseAldous)
    expect(requests.slice(0, 2).map(({ prompt }) => prompt.id)).toEqual([
      '2/t2-p1-p2/1/spoilsHonour//1',
      '2/t2-p1-p2/1/honourChoice/p2-u2/1',
    ])
    expect(notes.filter(({ kind }) => kind === 'moved')).toEqual([])
    const getHonours = ({ crusade }: Campaign) => crusade.forces.p2!.units['p2-u2']!.honours
    expect(getHonours(campaign)).toHaveLength(getHonours(history.campaign).length + 1)
  },
  TIMEOUT_MS,
)
