import { getHex } from '@shared/model/hexes'
import { getButton, expectPhase, clickButton, getSidePanel } from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'
import { clickOnMap, dragOnMap } from '../support/e2e/map'
import { readPdf } from '../support/e2e/pdf'

// Ash starts at the port C2 and Blue at G2. Each then drafts towards the other, so that they meet at D3 and E3.
const DRAFT = ['mp_c2', 'mp_g2', 'mp_d3', 'mp_f3', 'mp_d2', 'mp_e3', 'mp_c3', 'mp_e2']

test('a new campaign, from the draft to a report, survives a restart and can be undone', async ({ app }) => {
  let page = await app.launch()
  const readCampaign = async () => (await app.readSavedHistory()).campaign

  await test.step('create', async () => {
    await clickButton(page, 'New campaign')
    await expect(page.getByRole('radio', { name: /Crusade on the map/ })).toBeChecked()
    await page.getByLabel('Campaign name').fill('Winter War')
    await page.getByRole('radio', { name: /Classic/ }).check()
    await page.getByLabel('Start date').fill('2027-03-10')
    await clickButton(page, 'Remove player 4')
    await clickButton(page, 'Remove player 3')
    await page.getByLabel('Force name, player 1').fill('Ash')
    await page.getByLabel('Force name, player 2').fill('ash')
    await clickButton(page, 'Next: the map')
    await expect(page.getByRole('alert')).toHaveText('There is already a player called Ash.')
    await page.getByLabel('Force name, player 2').fill('Blue')
    await clickButton(page, 'Next: the map')
    await app.stubSaveDialog('Winter War.campaign')
    await clickButton(page, 'Create campaign')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Winter War')
  })

  await test.step('draft', async () => {
    if ((await readCampaign()).players.p1!.order !== 1) await clickButton(page, 'Move Ash earlier')
    await clickButton(page, 'Start the draft')
    for (const [pick, hex] of DRAFT.entries()) {
      await expect(getSidePanel(page)).toContainText(`${pick % 2 ? 'Blue' : 'Ash'} drafts a hex`)
      await clickOnMap(page, hex)
    }
    await clickButton(page, 'Draft the rest')
    for (const [promptTitle, hex] of [
      ['Ash picks a capital', 'mp_d2'],
      ['Blue picks a capital', 'mp_g2'],
    ]) {
      await expect(getSidePanel(page)).toContainText(promptTitle!)
      await clickOnMap(page, hex!)
    }
    await clickButton(page, 'Finish set-up')
    await expectPhase(page, 'Orders')
    const drafted = await readCampaign()
    expect(DRAFT.map((hex) => getHex(drafted, hex).owner)).toEqual(['p1', 'p2', 'p1', 'p2', 'p1', 'p2', 'p1', 'p2'])
    expect(drafted.map.hexes.filter((hex) => hex.owner === null && !hex.locked)).toEqual([])
    await expect(getSidePanel(page)).toContainText('Due Tue 9 Mar, 20:00')
  })

  await test.step('orders', async () => {
    await dragOnMap(page, 'p1-1', 'iz_66')
    await expect(page.getByText('IZ 66 is locked').first()).toBeVisible()
    expect((await readCampaign()).orders).toEqual({})
    await dragOnMap(page, 'p1-1', 'mp_e2')
    await expect(getSidePanel(page)).toContainText('MP D2 → MP E2')
    await clickButton(page, 'Projector')
  })

  const projectorPage = await app.waitForProjector()
  await expect(projectorPage.getByText('Turn 1 · Orders')).toBeVisible()

  await test.step('battle', async () => {
    await clickButton(page, 'Process orders')
    await expect(projectorPage.getByText('Turn 1 · Challenges')).toBeVisible()
    await clickButton(page, 'Propose the rest')
    await expect(getSidePanel(page)).toContainText('Over City MP E2')
    await clickButton(page, 'Close challenges')
    await clickButton(page, 'Enter results')
    await page.getByRole('radio', { name: 'Ash' }).check()
    await clickButton(page, 'Record result')
    await clickButton(page, /^Conquer/)
    for (const tableName of ['Spoils of war', 'Inglorious defeat']) {
      await expect(page.locator('[data-prompt=dice]')).toContainText(tableName)
      await page.keyboard.press('2')
    }
    await clickButton(page, 'On to the report')
    expect(getHex(await readCampaign(), 'mp_e2').owner).toBe('p1')
    await expect(projectorPage.getByText('Turn 1 · Report')).toBeVisible()
  })

  await test.step('report', async () => {
    await page.getByLabel('The story of this turn').fill('The city fell before dawn.')
    const pdf = await app.captureExport('report.pdf', () => clickButton(page, 'Export turn report'))
    const { text } = await readPdf(pdf)
    for (const expectedText of ['Winter War', 'The city fell before dawn.', 'Victory for Ash', 'MP E2']) {
      expect(text.toLowerCase()).toContain(expectedText.toLowerCase())
    }
    await clickButton(page, 'Start turn 2')
    await app.waitUntilSaved()
  })

  await test.step('restart and undo', async () => {
    page = await app.restart()
    await expect(page.getByText('Turn 2 of 12')).toBeVisible()
    await page.keyboard.press('Tab')
    await getButton(page, 'Undo').focus()
    await expect(page.getByRole('tooltip')).toHaveText('Undo starting turn 2')
    await clickButton(page, 'Undo')
    await expectPhase(page, 'Report')
    // The story, closing the battles, two rolls and the conquest.
    for (let step = 0; step < 5; step++) await clickButton(page, 'Undo')
    expect(getHex(await readCampaign(), 'mp_e2').owner).toBe('p2')
    await clickButton(page, 'Redo')
    expect(getHex(await readCampaign(), 'mp_e2').owner).toBe('p1')
  })
})
