import { expect, type Page } from '@playwright/test'
import { PHONE_PATHS } from '@shared/ipc/phone-protocol'
import { createLeague } from '../support/crusade/crusade-driver'
import { clickButton, openScreen } from '../support/e2e/controls'
import { test, type PhoneDriver } from '../support/e2e/phone-driver'
import { getPhonesPanel, startPhoneServer } from '../support/e2e/phones'
import { RecordingProxy } from '../support/phones/recording-proxy'

const PLAYER_COUNT = 12
const MAX_MASTER_INPUTS = 12

/** The faces of the dice, or the option, that answer one prompt. */
type PromptAnswer = number[] | RegExp

const SCAR_ANSWERS: PromptAnswer[] = [[1], /^Battle Scar/, [3]]
const HONOUR_ANSWERS: PromptAnswer[] = [/^Roll on the Infantry table/, [2, 6], /^Flag Bearers/]

/** Every player's Squad is destroyed. Blue's is scarred, and Ash's Veterans become Blooded. */
function createNight() {
  const driver = createLeague(PLAYER_COUNT).overrideSettings({ usesObjectives: true })
  const players = Object.values(driver.campaign.players).map(({ id, name }, index) => ({
    id,
    name,
    veterans: `Veterans ${index + 1}`,
    squad: `Squad ${index + 1}`,
    kills: index === 0 ? 3 : 1,
    score: index % 2 === 0 ? 70 + index : 40 + index,
    answers: index === 0 ? [[4], ...HONOUR_ANSWERS] : index === 1 ? SCAR_ANSWERS : [[2 + (index % 5)]],
  }))
  for (const { id, veterans, squad } of players) {
    const terms = { title: `PLANTED-title-${id}`, text: `PLANTED-text-${id}`, scenario: null, hexes: 0 }
    driver
      .addUnit(id, veterans, 'Infantry', { xp: id === 'p1' ? 2 : 0, notes: 'PLANTED-unit-note' })
      .addUnit(id, squad)
      .dispatch({ type: 'setObjective', player: id, terms }, { type: 'setNote', about: id, text: 'PLANTED-note' })
  }
  const pairs = players.flatMap((player, index) => (index % 2 === 0 ? [[player, players[index + 1]!]] : []))
  for (const [winner, loser] of pairs) driver.pairBattle([winner!.id], [loser!.id])
  const { history } = driver
  const seed = 'PLANTED-seed'
  return {
    history: { ...history, first: { ...history.first, seed }, campaign: { ...history.campaign, seed } },
    players,
    pairs,
  }
}

type Night = ReturnType<typeof createNight>
type NightPlayer = Night['players'][number]

async function reportOnPhone(phone: PhoneDriver, player: NightPlayer, pair: NightPlayer[]) {
  await phone.press('Start the tally')
  await phone.tallyUnit(player.veterans, { kills: player.kills, marked: true })
  await phone.tallyUnit(player.squad, { destroyed: true })
  await phone.press('The battle is over')
  await phone.enterScores(Object.fromEntries(pair.map(({ name, score }) => [name, score])))
  await phone.press('Continue')
  for (const answer of player.answers) {
    if (answer instanceof RegExp || answer.length === 1) await phone.answerSteps(...[answer].flat())
    else for (const [index, face] of answer.entries()) await clickButton(phone.getGroup(`Die ${index + 1}`), `${face}`)
  }
  await phone.press('Continue')
  await phone.press('Send to the master')
}

async function enterNightAtDesk(page: Page, { pairs }: Night) {
  await openScreen(page, 'Battles')
  for (const pair of pairs) {
    await expect(page.getByRole('heading', { name: pair.map(({ name }) => name).join(' v ') })).toBeVisible()
    await page.getByRole('tab', { name: 'Muster', exact: true }).click()
    await clickButton(page, 'Confirm the musters')
    for (const { name, score, veterans, squad, kills } of pair) {
      await page.getByLabel(`Score of ${name}`, { exact: true }).fill(String(score))
      await page.getByLabel(`Kills of ${veterans}`, { exact: true }).fill(String(kills))
      await clickButton(page, `${veterans} Marked for Greatness`)
      await page.getByRole('checkbox', { name: `${squad} destroyed`, exact: true }).check()
    }
    await clickButton(page, 'Record result')
    // The desk asks for both players' tests and scars before any honour.
    const [[winnerTest, ...honourAnswers], loserAnswers] = [pair[0]!.answers, pair[1]!.answers]
    const prompt = page.locator('[data-prompt]')
    for (const answer of [winnerTest!, ...loserAnswers, ...honourAnswers]) {
      const promptText = await prompt.innerText()
      if (answer instanceof RegExp) await clickButton(prompt, answer)
      else await page.keyboard.type(answer.join(''))
      await expect.poll(() => prompt.allInnerTexts()).not.toEqual([promptText])
    }
  }
}

/** Returns a function that lists every press and key since this call, by its button's text. */
async function recordInputs(page: Page) {
  const inputs = await page.evaluateHandle(() => {
    const targets: string[] = []
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(
        type,
        ({ target }) => targets.push((target as Element).closest('button')?.textContent ?? type),
        true,
      )
    return targets
  })
  return () => inputs.jsonValue()
}

const findSecrets = (proxy: RecordingProxy) => [...new Set(proxy.getReceivedText().match(/PLANTED-[\w-]+/g))].sort()

test('twelve phones play a six-battle night to the same state as the desk, and receive no secret of another', async ({
  app,
  phones,
}) => {
  test.setTimeout(600_000)
  const night = createNight()
  const page = await app.openCampaign(night.history)
  const port = await startPhoneServer(page)
  async function joinPhone(name: string) {
    const proxy = new RecordingProxy(port)
    const phone = await phones.openLive(await proxy.startListening())
    await phone.pickName(name)
    return { phone, proxy }
  }
  const devices = []
  for (const player of night.players) devices.push({ player, ...(await joinPhone(player.name)) })
  await clickButton(page, `Confirm ${PLAYER_COUNT} devices`)
  await clickButton(getPhonesPanel(page), 'Close')
  const unconfirmed = await joinPhone('Ash')
  await expect(unconfirmed.phone.page.getByText('Waiting for the master')).toBeVisible()

  const getInputs = await recordInputs(page)
  for (const { phone } of devices) {
    await phone.press('Muster')
    await phone.press('Send to the master')
  }
  await clickButton(page.getByRole('navigation', { name: 'Screens' }), /^Inbox/)
  await clickButton(page, `Accept all that agree (${PLAYER_COUNT})`)
  for (const { phone, player } of devices) {
    await expect(phone.getSentList()).toContainText('Accepted')
    await reportOnPhone(
      phone,
      player,
      night.pairs.find((pair) => pair.includes(player))!,
    )
  }
  await clickButton(page, `Accept all that agree (${night.pairs.length})`)
  for (const { phone } of devices) {
    await expect(phone.getSentList().getByText('Accepted')).toHaveCount(2)
    await expect(phone.page.getByRole('region', { name: 'Your battle' })).toContainText('Victory for')
  }

  const inputs = await getInputs()
  expect(inputs.length).toBeLessThanOrEqual(MAX_MASTER_INPUTS)
  expect(inputs.filter((text) => !/^(Inbox|Accept all that agree)/.test(text))).toEqual([])
  const { campaign } = await app.readSavedHistory()
  expect(Object.values(campaign.battles).map(({ status }) => status)).toEqual(night.pairs.map(() => 'settled'))
  // 2 XP at the start, 1 for fighting, 1 for the third kill and 3 for the mark.
  expect(campaign.crusade.forces.p1!.units.veterans1).toMatchObject({ xp: 7, honours: [{ name: 'Flag Bearers' }] })
  expect(campaign.crusade.forces.p2!.units.squad2).toMatchObject({ xp: 1, scars: ['fatigued'] })

  for (const { player, proxy } of devices) {
    expect(findSecrets(proxy)).toEqual([`PLANTED-text-${player.id}`, `PLANTED-title-${player.id}`])
    expect(proxy.responses.findLast(({ path }) => path === PHONE_PATHS.events)!.isGzipped).toBe(true)
  }
  expect(findSecrets(unconfirmed.proxy)).toEqual([])
  expect(new Set(unconfirmed.proxy.getReceivedText().match(/^event: (?!ping)\w+/gm))).toEqual(
    new Set(['event: session']),
  )

  await phones.close()
  await enterNightAtDesk(await app.openCampaign(night.history, 'Desk'), night)
  const deskCampaign = (await app.readSavedHistory()).campaign
  expect({ ...campaign, submissions: null }).toEqual({ ...deskCampaign, submissions: null })
})
