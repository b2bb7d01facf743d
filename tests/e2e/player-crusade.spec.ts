import { expect, type Page } from '@playwright/test'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { createLeague, createMusterCommand, createTraits } from '../support/crusade/crusade-driver'
import { clickButton } from '../support/e2e/controls'
import { test, type PhoneDriver } from '../support/e2e/phone-driver'
import { getPhonesPanel, startPhoneServer } from '../support/e2e/phones'

const ARMY_LIST =
  '\uFEFFPatrol (170 points)\r\n\r\nOTHER DATASHEETS\r\n\r\nLancers (90 points)\r\n  • 3x Lancer\r\n\r\nSappers (80 points)\r\n  • 5x Sapper\r\n'

async function confirmDevices(page: Page, buttonName: RegExp) {
  await clickButton(getPhonesPanel(page), buttonName)
  await clickButton(getPhonesPanel(page), 'Close')
  await clickButton(page.getByRole('navigation', { name: 'Screens' }), /^Inbox/)
}

/** Waits until `submissionCount` submissions are in the inbox, and accepts them. */
async function acceptSubmissions(page: Page, submissionCount: number) {
  const navigation = page.getByRole('navigation', { name: 'Screens' })
  await expect(navigation).toContainText(`Inbox${submissionCount}`)
  await clickButton(page, /^Accept all/)
  await expect(navigation).not.toContainText(/Inbox\d/)
}

async function selectEnding(phone: PhoneDriver, label: string) {
  await phone.page.getByRole('button', { name: 'Start the tally' }).first().click()
  await phone.press('The battle is over')
  await phone.page.getByLabel('How it ended').selectOption({ label })
}

async function sendReport(phone: PhoneDriver, ...answers: Parameters<PhoneDriver['answerSteps']>) {
  await phone.press('Continue')
  await phone.answerSteps(...answers)
  if (answers.length > 0) await phone.press('Continue')
  await phone.press('Send to the master')
}

async function sendForm(phone: PhoneDriver, title: RegExp, inputs: Record<string, string> = {}) {
  await phone.press(title)
  for (const [label, text] of Object.entries(inputs)) await phone.page.getByLabel(label).first().fill(text)
  await phone.press('Send to the master')
}

test('phones report each early ending, Blessings and Moments of Glory', async ({ app, phones }) => {
  const driver = createLeague().addUnit('p1', 'Scouts', 'Infantry', { models: 5 })
  driver.addUnit('p2', 'Tyrant', 'Infantry, Character', { xp: 51, honours: createTraits('A', 'B', 'C', 'D', 'E') })
  const countsFor = { forces: true, score: true, map: false }
  for (let index = 0; index < 3; index++) {
    driver.dispatch({ type: 'addExtraGame', sides: [['p1'], ['p2']], countsFor })
    driver.dispatch(createMusterCommand(driver, 'p1', 'scouts')).dispatch(createMusterCommand(driver, 'p2', 'tyrant'))
  }
  const page = await app.openCampaign(driver.history)
  const port = await startPhoneServer(page)
  const [ash, blue] = [await phones.openLive(port), await phones.openLive(port)]
  await ash.pickName('Ash')
  await blue.pickName('Blue')
  await confirmDevices(page, /^Confirm 2 devices/)

  // A gap of 5 Crusade points gives one Blessing.
  await expect(ash.page.getByRole('main')).toContainText('You get 1 Blessing')
  await ash.page.getByRole('button', { name: 'Brief' }).first().click()
  await sendForm(ash, /^Name your 1 Blessing/, { 'Blessing 1': ' Iron Will ' })
  await acceptSubmissions(page, 1)
  await expect(ash.page.getByRole('main')).toContainText('Iron Will')
  await ash.openTab('To do')

  for (const phone of [ash, blue]) {
    await selectEnding(phone, 'Orders to Retreat')
    await clickButton(phone.getGroup('Who retreated'), 'Ash')
  }
  await blue.press(/^Every retreating unit got away/)
  await ash.page.getByText('Give a Moment of Glory').click()
  await ash.page.getByLabel('What earned it').fill('Let us go')
  await ash.press('Continue')
  await expect(ash.page.getByRole('region', { name: 'Your report' })).toContainText('Let us go')
  await ash.press('Send to the master')
  await sendReport(blue)
  await acceptSubmissions(page, 2)

  for (const phone of [ash, blue]) await selectEnding(phone, 'No Victors')
  await sendReport(ash, 6)
  await sendReport(blue, 1, 6)
  await acceptSubmissions(page, 2)

  for (const phone of [ash, blue]) await selectEnding(phone, 'Escalating Stakes')
  await ash.press('One less: Models left in Scouts')
  for (const phone of [ash, blue]) await sendReport(phone)
  await acceptSubmissions(page, 2)

  for (const phone of [ash, blue]) {
    await selectEnding(phone, 'Conceded')
    await clickButton(phone.getGroup('Winner'), 'Ash')
    await sendReport(phone)
  }
  await acceptSubmissions(page, 2)

  await blue.page.getByRole('button', { name: 'Story and details' }).first().click()
  await sendForm(blue, /^Give a Moment of Glory/, { 'What earned it': 'A fine retreat' })
  await expect(page.getByRole('article', { name: 'Moment of Glory from Blue' })).toBeVisible()
  await acceptSubmissions(page, 1)
  await expect(blue.page.getByRole('button', { name: /^Give a Moment of Glory/ })).toBeHidden()

  const { campaign } = await app.readSavedHistory()
  const { p1, p2 } = campaign.crusade.forces
  // Each of the four games gives 1 XP, and a passed No Victors save 1 more.
  expect(p1).toMatchObject({ victories: 2, units: { scouts: { xp: 5 } } })
  expect(p2).toMatchObject({ victories: 0, units: { tyrant: { xp: 55, scars: [] } } })
  // 5 RP and 1 for each of three draws. Only Ash gains 1 for the escalation. Each gets 1 for a Moment of Glory.
  expect([p1, p2].map((force) => getRequisitionPoints(campaign, force))).toEqual([10, 9])
})

test('a phone edits its force and buys unit requisitions, and is then revoked', async ({ app, phones }) => {
  const driver = createLeague().addUnit('p1', 'Guard', 'Infantry', { xp: 30, models: 5, scars: ['fatigued'] })
  driver.setRequisitionPoints('p1', 10)
  const page = await app.openCampaign(driver.history)
  const phone = await phones.openLive(await startPhoneServer(page))
  await phone.pickName('Ash')
  await confirmDevices(page, /^Confirm Ash/)
  await phone.openTab('Force')
  await sendForm(phone, /^Add a unit/, { Name: ' Captain ', Points: '80', Keywords: 'infantry, character,' })
  await phone.press(/^Captain/)
  await sendForm(phone, /^Renowned Heroes/, { Enhancement: 'Old Blade' })
  for (const [title, inputs] of [
    [/^Repair and Recuperate/, {}],
    [/^Fresh Recruits/, { 'Models in all': '10', 'Points in all': '200' }],
    [/^Rearm and Resupply/, { 'Points afterwards': '210' }],
    [/^Legendary Veterans/, {}],
    [/^Write its lore/, { Lore: '<b>First</b> in.\nLast out.' }],
    [/^Rename or correct/, { Name: 'Old Guard' }],
  ] as const) {
    await phone.press(/^Guard/)
    await sendForm(phone, title, inputs)
  }
  await phone.press('Paste an army list')
  await phone.page.getByLabel('Paste your list').fill(ARMY_LIST)
  await phone.expectUsable('army-list')
  await phone.press('Send to the master')
  await expect(page.getByRole('article')).toHaveCount(9)
  // The Enhancement is ready only once the Captain has been added.
  await clickButton(page, 'Accept all that agree (8)')
  await expect(page.getByRole('article')).toHaveCount(1)
  await acceptSubmissions(page, 1)

  const { campaign } = await app.readSavedHistory()
  const force = campaign.crusade.forces.p1
  expect(Object.values(force.units)).toMatchObject([
    {
      name: 'Old Guard',
      models: 10,
      points: 210,
      scars: [],
      legendaryVeterans: true,
      lore: '<b>First</b> in.\nLast out.',
    },
    { name: 'Captain', points: 80, keywords: ['Infantry', 'Character'], enhancement: { name: 'Old Blade' } },
    { name: 'Lancers', points: 90, models: 3 },
    { name: 'Sappers', points: 80, models: 5 },
  ])
  // Legendary Veterans costs 3 RP, and the other four cost 1 each.
  expect(getRequisitionPoints(campaign, force)).toBe(3)

  await phone.press(/^Old Guard/)
  await phone.press(/^Emerging Hero/)
  await phone.page.getByLabel('Name', { exact: true }).fill('Hero')
  await phone.press(/^Its weapons/)
  await phone.press('Send to the master')
  await acceptSubmissions(page, 1)
  await expect(phone.page.getByRole('button', { name: /^(Old Guard|Hero) Blooded · XP 15/ })).toHaveCount(2)

  await clickButton(page, /^Phones/)
  await clickButton(getPhonesPanel(page), /^Revoke Ash/)
  await expect(phone.page.getByText('The master has disconnected this phone')).toBeVisible()
  await phone.page.reload()
  await expect(phone.page.getByText('The master has disconnected this phone')).toBeVisible()
  await phone.expectUsable('revoked')
  await phone.pickName('Ash')
  await clickButton(getPhonesPanel(page), /^Confirm Ash/)
  await expect(phone.page.getByRole('button', { name: /^Old Guard/ })).toBeVisible()
})
