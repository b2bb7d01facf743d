import { createTestCampaign, createPlayedOutcome, type CampaignDriver } from '../campaign-driver'
import { createEdit } from './corrections'

export const isResult = (command: any) => 'outcome' in command
export const formatNotes = (notes: { kind: string; subject: string }[]) =>
  notes.map(({ kind, subject }) => `${kind}: ${subject}`)

export const createSpoilsEdit = ({ history }: Pick<CampaignDriver, 'history'>, face: number) =>
  createEdit(
    history,
    ({ prompt }) => prompt?.includes('spoils'),
    () => ({ answer: { type: 'dice', faces: [face] } }),
  )

export function playBattle(
  driver: CampaignDriver,
  challenger: string,
  target: string,
  wager: string | null,
  winner: number,
) {
  driver.dispatch(
    { type: 'processOrders' },
    { type: 'challenge', challenger, target, wager },
    { type: 'closeChallenges' },
  )
  return driver.dispatch({
    type: 'classicResult',
    battle: driver.battle.id,
    outcome: createPlayedOutcome(winner),
    fallen: [],
  })
}

/** Ash attacks Blue's featureless hex A 3, and wins it. */
export function createBorderBattle(row = '1* 1 2 2 2 2c*') {
  return playBattle(createTestCampaign({ a: row }, [['a_3'], ['a_6']]), 'p1', 'p2', 'a_3', 0)
}

/** Spoils 4 and Defeat 2 each add an effect without further prompts. */
export const createCompletedTurn = () => createBorderBattle().answerRolls(4, 2).endTurn()
