import { buildSetupCommands, buildPairingCommands } from '@shared/game/command-batches'
import { createDecree, type Command } from '@shared/game/commands'
import { createInitialCampaign, getDefaultAppearance } from '@shared/game/create-campaign'
import { createRandomGenerator } from '@shared/engine/dice'
import { createHistory, type History } from '@shared/history/history'
import { getActivePlayers, getAllArmies } from '@shared/model/players'
import { getOpenPrompts } from '@shared/game/ruleset'
import { createUnitDetails } from '@shared/rules/crusade/units'
import { generateCampaignTemplate } from '@shared/game/generate-template'
import { getDestinations } from '@shared/rules/map/movement'
import { getOpenBattles } from '@shared/rules/battles/battles'
import { createRandomAnswer } from '../random/random-values'
import { CampaignDriver, createPlayedOutcome } from '../campaign-driver'
import { appendCommands } from '@shared/history/append-commands'

export const CYRILLIC = 'Железный легион Вострои'
const LONG_NAME = `The Most Venerable and Thrice-Sanctioned Expeditionary Brotherhood of the ${'Outer '.repeat(8)}Marches`
export const MARKUP = '<b>Bold</b> & "quoted" \\ war'

/**
 * Long names, Cyrillic, markup, a 60-unit force and many worlds. Turn 1 is complete and turn 2's battles are pending.
 */
export function createEdgeCaseCampaign(hexes = 420) {
  const names = [CYRILLIC, LONG_NAME, 'Ω'.repeat(40), 'Ash', 'Blue', 'Cog', 'Dusk', 'Ember']
  const players = names.map((name, index) => ({
    name,
    person: index < 2 ? 'Александра' : '',
    codex: '',
    ...getDefaultAppearance(index),
  }))
  const template = generateCampaignTemplate({ players: names.length, hexes, seed: 'awkward' })
  const driver = new CampaignDriver(
    createHistory(
      createInitialCampaign({
        name: MARKUP,
        preset: 'crusadeMap',
        seed: 'awkward',
        start: '2027-03-08',
        players,
        template,
      }),
    ),
  )
  const random = createRandomGenerator('awkward', 'answers')
  const dispatchBatch = (commands: Command[]) => (driver.history = appendCommands(driver.history, commands, 0))
  const answerAllPrompts = () => {
    while (getOpenPrompts(driver.campaign).length > 0) driver.answerPrompt(createRandomAnswer(driver.question, random))
  }
  dispatchBatch(buildSetupCommands(driver.campaign, 'everything'))
  names.forEach((_, player) => {
    const units = Array.from({ length: player < 2 ? 60 : 6 }, (_, index): Command => {
      const name = player === 0 ? `Отделение ${index + 1}` : index === 0 ? LONG_NAME : `Squad ${player}.${index + 1}`
      const past = {
        xp: index % 20,
        honours:
          index % 4 ? [] : [{ kind: 'trait' as const, name: 'Grizzled', text: 'Re-roll one hit roll in each phase.' }],
      }
      const details = {
        ...createUnitDetails(name),
        datasheet: 'Infantry Squad',
        points: 15,
        models: 10,
        keywords: ['Infantry'],
      }
      return { type: 'addCrusadeUnit', force: `p${player + 1}`, unit: `u${player}-${index}`, details, past }
    })
    dispatchBatch(units)
  })
  const advanceToBattles = () => {
    for (const army of getAllArmies(driver.campaign))
      driver.dispatch({ type: 'order', army: army.id, to: getDestinations(driver.campaign, army)[0]! })
    driver.dispatch({ type: 'processOrders' })
    driver.dispatchDecree({ type: 'challenge', challenger: 'p1', target: 'p2', wager: null })
    dispatchBatch(buildPairingCommands(driver.campaign))
    driver.dispatch({ type: 'closeChallenges' })
  }
  advanceToBattles()
  for (const { id, sides } of getOpenBattles(driver.campaign)) {
    const forces = sides.map(({ players: [player] }) => ({
      player: player!,
      units: Object.keys(driver.campaign.crusade.forces[player!]!.units).map((unit, index) => ({
        unit,
        destroyed: index % 5 === 1,
      })),
    }))
    driver.dispatch({ type: 'crusadeResult', battle: id, outcome: createPlayedOutcome(0), forces })
    answerAllPrompts()
  }
  driver.dispatch({ type: 'setTurnStory', turn: 1, story: `${'Война началась на рассвете. '.repeat(12)}\n\n${MARKUP}` })
  driver.dispatch({ type: 'closeBattles' }, { type: 'nextTurn' })
  advanceToBattles()
  return driver.history
}

export const PRIVATE_MARKERS = {
  seed: 'SEEDMARK',
  note: 'NOTEMARK',
  objective: (player: string) => `AIMMARK${player}X`,
}

/**
 * Adds a seed, notes, objectives and, in an orders phase, orders. `destinationIndex` selects each army's destination.
 */
export function addPrivateData(history: History, destinationIndex = 0) {
  const { seed, note, objective } = PRIVATE_MARKERS
  const driver = new CampaignDriver({
    ...history,
    first: { ...history.first, seed },
    campaign: { ...history.campaign, seed },
  })
  for (const { id, capital } of getActivePlayers(driver.campaign)) {
    const terms = { title: objective(id), text: `Do ${objective(id)}.`, scenario: null, hexes: 0 }
    driver.dispatch(
      { type: 'setObjective', player: id, terms },
      { type: 'revealObjective', player: id, revealed: false },
    )
    for (const about of [id, capital ?? id, 'campaign']) driver.dispatch({ type: 'setNote', about, text: note })
  }
  getAllArmies(driver.campaign).forEach((army, index) => {
    const to = getDestinations(driver.campaign, army)[destinationIndex]!
    const order = { type: 'order', army: army.id, to, sealed: index % 2 === 0 } as const
    driver.dispatch(index === 0 ? createDecree('Allowed.', order) : order)
  })
  return driver.history
}
