import { expect } from '@playwright/test'
import { getMovementRange } from '@shared/rules/map/movement'
import { createSampleHistory } from '@shared/sample'
import { CampaignDriver } from '../support/campaign-driver'
import { clickButton, expectPhase } from '../support/e2e/controls'
import { test, type PhoneDriver } from '../support/e2e/phone-driver'
import { getPhonesPanel, startPhoneServer } from '../support/e2e/phones'
import { openHomeScreen } from '../support/e2e/results'

async function sendResult(phone: PhoneDriver, scores: Record<string, number>) {
  await phone.enterScores(scores)
  await phone.press('Continue')
  await phone.press('Leave the rest for later')
}

test('two phones play a turn of the sample, with agendas, a corrected score and a custom requisition', async ({
  app,
  phones,
}) => {
  const driver = new CampaignDriver(createSampleHistory()).dispatch(
    { type: 'importRulePack', pack: { name: 'Club', agendas: [{ id: 'hunt', name: 'Hunt', text: 'Hunt.', xp: 2 }] } },
    { type: 'setRequisition', id: 'guides', details: { name: 'Hire Guides', cost: { tracker: null, amount: 1 } } },
  )
  const page = await app.openCampaign(driver.history)
  const port = await startPhoneServer(page)
  const [host, wardens] = [await phones.openLive(port), await phones.openLive(port)]
  await host.pickName('Ashen Host')
  await wardens.pickName('Void Wardens')
  await clickButton(page, 'Confirm 2 devices')
  await clickButton(getPhonesPanel(page), 'Close')
  const screens = page.getByRole('navigation', { name: 'Screens' })
  async function acceptAll(cardCount: number) {
    await clickButton(screens, /^Inbox/)
    await clickButton(page, `Accept all that agree (${cardCount})`)
    await expect(page.getByText('Nothing is waiting')).toBeVisible()
    await openHomeScreen(page)
  }

  const army = driver.campaign.armies['p2-2']!
  const destination = getMovementRange(driver.campaign, army).march[0]!
  await wardens.press(/orders for turn 5/)
  await clickButton(wardens.getGroup('Army to move'), new RegExp(`^${army.name}`))
  await wardens.page.locator(`[data-hex=${destination}]`).click()
  await expect(wardens.page.getByLabel(`Order for ${army.name}`)).toHaveValue(destination)
  await wardens.expectUsable('turn-orders')
  await wardens.press('Send to the master')
  await acceptAll(1)
  await clickButton(page, 'Process orders')
  await expect(host.page.getByText('Void Wardens is choosing whom to challenge')).toBeVisible()
  await wardens.press(/^Make your challenge/)
  await wardens.page.getByLabel('Hex to fight over').selectOption({ index: 1 })
  await wardens.expectUsable('turn-challenge')
  await wardens.press('Send to the master')
  await acceptAll(1)
  await clickButton(page, 'Propose the rest')
  await clickButton(page, 'Close challenges')
  await expectPhase(page, 'Battles')

  await wardens.press('Muster')
  await clickButton(wardens.page, 'Return to To do')
  await wardens.expectUsable('turn-battle')
  await wardens.press('Muster')
  await wardens.press('On to agendas')
  await wardens.press(/^Hunt/)
  await wardens.expectUsable('turn-agendas')
  await wardens.press('Send to the master')
  await wardens.press('Start the tally')
  await wardens.press('One more: Hunt of Squad Aldous')
  await wardens.expectUsable('turn-tally')
  await wardens.press('The battle is over')
  await sendResult(wardens, { 'Void Wardens': 40, 'Ashen Host': 65 })
  await wardens.press('Send to the master')

  await expect(host.getGroup('v Void Wardens')).toContainText('Void Wardens has reported')
  await host.press('Start the tally')
  await host.press('The battle is over')
  await sendResult(host, { 'Void Wardens': 45, 'Ashen Host': 65 })
  await expect(host.page.getByText('You and Void Wardens differ on the score')).toBeVisible()
  await host.expectUsable('turn-dispute')
  await host.press('Send to the master')
  await expect(wardens.page.getByText('You and Ashen Host differ on the score')).toBeVisible()
  await wardens.expectUsable('turn-disputed')
  await host.press('Change your report')
  await sendResult(host, { 'Void Wardens': 40 })
  await host.press('Send to the master')
  await expect(wardens.page.getByText('Ashen Host reported the same result')).toBeVisible()

  await wardens.openTab('Force')
  await wardens.press(/^Hire Guides/)
  await wardens.press('Send to the master')
  await acceptAll(3)
  const { campaign } = await app.readSavedHistory()
  expect(campaign.armies[army.id]!.hex).toBe(destination)
  expect(JSON.stringify(campaign.purchases)).toContain('Hire Guides')

  // XP is awarded after the tables, which both players left for later.
  for (const phone of [host, wardens]) await phone.openTab('To do')
  await host.press(/^Spoils of war/)
  await host.press('2')
  await host.press('Send to the master')
  await wardens.press(/^Inglorious defeats/)
  await wardens.press('4')
  await wardens.press('Send to the master')
  const getSquadXp = ({ crusade }: typeof campaign) =>
    Object.values(crusade.forces.p2!.units).find(({ name }) => name === 'Squad Aldous')!.xp
  // 1 XP for fighting and 2 for the agenda.
  await expect
    .poll(async () => getSquadXp((await app.readSavedHistory()).campaign))
    .toBe(getSquadXp(driver.campaign) + 3)
})
