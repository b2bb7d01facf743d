import { expect, type Page } from '@playwright/test'
import { createLeague } from '../support/crusade/crusade-driver'
import { clickButton } from '../support/e2e/controls'
import { test } from '../support/e2e/phone-driver'
import { getPhonesPanel, startPhoneServer } from '../support/e2e/phones'

const STORY = '<img src=x onerror="document.title=1"> held the gate.'

const openInbox = (page: Page) => clickButton(page.getByRole('navigation', { name: 'Screens' }), /^Inbox/)

test('two phones report a battle, one of them through a reload and an offline spell', async ({ app, phones }) => {
  const driver = createLeague()
  driver.addUnit('p1', 'Captain', 'Infantry, Character').addUnit('p1', 'Scouts').addUnit('p2', 'Raiders')
  driver.pairBattle(['p1'], ['p2'])
  const page = await app.openCampaign(driver.history)
  const port = await startPhoneServer(page)
  const [ash, blue] = [await phones.openLive(port), await phones.openLive(port)]
  expect(await ash.page.evaluate(() => isSecureContext)).toBe(false)
  const pageBytes = await ash.page.evaluate(
    () => (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming).encodedBodySize,
  )
  expect(pageBytes).toBeGreaterThan(0)
  expect(pageBytes).toBeLessThan(400 * 1024)
  await ash.pickName('Ash')
  await blue.pickName('Blue')
  await expect(ash.page.getByText('Waiting for the master')).toBeVisible()
  await ash.expectUsable('join')
  await clickButton(page, 'Confirm 2 devices')
  await clickButton(getPhonesPanel(page), 'Close')
  await ash.waitUntilConnected()

  await ash.press('Muster')
  await ash.expectUsable('muster')
  await ash.press('Send to the master')
  await expect(ash.getSentList()).toContainText('Waiting for the master')
  await ash.expectUsable('todo')
  await openInbox(page)
  await clickButton(page, /^Accept all/)
  await expect(ash.getSentList()).toContainText('Accepted')

  await ash.press('Start the tally')
  await ash.tallyUnit('Captain', { kills: 3, marked: true })
  await ash.page.reload()
  // 1 XP for fighting, 1 for the third kill and 3 for the mark.
  await expect(ash.getGroup('Captain')).toContainText('+5 XP')
  await ash.setOffline(true)
  await ash.tallyUnit('Scouts', { destroyed: true })
  await ash.expectUsable('tally')
  await ash.press('The battle is over')
  await ash.enterScores({ Ash: 75, Blue: 50 })
  await ash.expectUsable('result')
  await ash.press('Continue')
  await ash.answerSteps(1, /^Battle Scar/, 3)
  await ash.expectUsable('dice')
  await ash.press('Continue')
  await ash.page.getByLabel('The story').fill(STORY)
  await ash.expectUsable('send')
  await ash.press('Send to the master')
  await expect(ash.getSentList()).toContainText('Not sent yet')
  await ash.setOffline(false)
  await expect(ash.getSentList()).toContainText('Waiting for the master')
  await ash.page.reload()
  await expect(ash.getSentList()).toContainText('Waiting for the master')

  await blue.press('Start the tally')
  await blue.tallyUnit('Raiders', { destroyed: true })
  await blue.press('The battle is over')
  await blue.enterScores({ Ash: 75, Blue: 50 })
  await blue.press('Continue')
  await blue.press('Leave the rest for later')
  await blue.press('Send to the master')
  await expect(page.getByRole('navigation', { name: 'Screens' })).toContainText('Inbox2')
  await clickButton(page.getByRole('article', { name: 'Report of Ash v Blue' }), /^Accept/)

  await blue.press(/Raiders.*Roll for it/)
  await blue.expectUsable('prompt')
  await blue.press('Let the app roll')
  await expect(blue.getSentList().getByText('Accepted')).toHaveCount(2)
  await expect(blue.page.getByRole('region', { name: 'Latest' })).toContainText('Out of Action')

  await ash.press('Story and details')
  await expect(ash.page.getByText(STORY)).toBeVisible()
  await ash.page
    .getByLabel('Add photos')
    .setInputFiles({ name: 'table.png', mimeType: 'image/png', buffer: await ash.page.screenshot() })
  await clickButton(page, /^Accept all/)
  const photo = ash.page.getByRole('img', { name: 'A photo of the battle' })
  await expect(photo).toHaveJSProperty('naturalWidth', 360)
  await ash.expectUsable('brief')

  await ash.openTab('Force')
  await ash.press(/^Increase Supply Limit/)
  await ash.expectUsable('purchase')
  await ash.press('Send to the master')
  await clickButton(page, /^Return/)
  await page.getByRole('dialog').getByRole('textbox').fill('<b>Not yet</b>')
  await clickButton(page.getByRole('dialog'), /^Return/)
  await ash.openTab('To do')
  await expect(ash.getSentList()).toContainText('Returned: <b>Not yet</b>')
  await ash.expectUsable('returned')

  const { campaign } = await app.readSavedHistory()
  expect(campaign.crusade.forces.p1).toMatchObject({
    battles: 1,
    victories: 1,
    extraSupply: 0,
    units: { captain: { xp: 5, kills: 3 }, scouts: { xp: 1, scars: ['fatigued'] } },
  })
  expect(campaign.battles[driver.battle.id]!.story).toBe(STORY)
})
