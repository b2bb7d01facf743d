import type { Page } from '@playwright/test'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createLeague } from '../support/crusade/crusade-driver'
import { startAttack } from '../support/rules/battle'
import { createMalacusCampaign } from '../support/campaign-driver'
import { getButton, openScreen, clickButton } from '../support/e2e/controls'
import { expect, test, writeCampaign } from '../support/e2e/app-driver'

const getField = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
const selectTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click()
const getStoredKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage))
const BATTLE_STORY = 'The story of the battle'

function createCrusadeBattle() {
  return createLeague()
    .addUnit('p1', 'Spears', 'Infantry', { points: 300 })
    .addUnit('p1', 'Engine', 'Vehicle', { points: 400 })
    .addUnit('p2', 'Riders')
    .pairBattle(['p1'], ['p2'], 500)
}

function createClassicBattle() {
  const driver = createMalacusCampaign(2)
  return startAttack(driver, driver.campaign.players.p2!.capital)
}

test('a story, a muster and a Crusade result survive a tab switch and quitting', async ({ app }) => {
  const driver = createCrusadeBattle()
  let page = await app.openCampaign(driver.history)
  await openScreen(page, 'Battles')
  await getField(page, BATTLE_STORY).fill('Dawn attack')
  await selectTab(page, 'Muster')
  expect((await app.readSavedHistory()).campaign.battles[driver.battle.id]!.story).toBe('Dawn attack')
  await page.getByRole('checkbox', { name: 'Engine' }).check()
  await selectTab(page, 'Result')
  await page.getByRole('radio', { name: 'Ash' }).check()
  await getField(page, 'Kills of Spears').fill('3')
  await getField(page, 'Kills of Riders').fill('x')
  await getField(page, 'Bonus RP').fill('x')

  page = await app.restart()
  await openScreen(page, 'Battles')
  await selectTab(page, 'Muster')
  await expect(page.getByRole('checkbox', { name: 'Engine' })).toBeChecked()
  await clickButton(page, 'Discard changes')
  await selectTab(page, 'Result')
  await expect(page.getByRole('radio', { name: 'Ash' })).toBeChecked()
  await expect(getField(page, 'Kills of Riders')).toHaveValue('')
  await clickButton(page, 'Record result')
  expect((await app.readSavedHistory()).campaign.crusade.forces.p1!.units.spears!.kills).toBe(3)
  expect(await getStoredKeys(page)).toEqual([])

  await clickButton(page, 'Undo')
  await expect(getField(page, 'Kills of Spears')).toHaveValue('3')
})

test('drafts stay with their campaign, and an outdated or invalid one is ignored', async ({ app }) => {
  const driver = createClassicBattle()
  const page = await app.openCampaign(
    driver.dispatch({ type: 'setBattleStory', battle: driver.battle.id, story: 'Saved' }).history,
  )
  const campaignPath = app.getCampaignPath()
  const story = getField(page, BATTLE_STORY)
  await openScreen(page, 'Battles')
  await getField(page, 'Score of Ash').fill('55')
  await story.fill('Saved by the switch')

  // A second instance passes its file while the field has the focus, as Open recent does.
  async function switchCampaign(path: string, name: string) {
    await app.electronApp.evaluate(({ app }, file) => app.emit('second-instance', {}, [], '', { file }), path)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
    await openScreen(page, 'Battles')
  }
  const other = createClassicBattle().dispatch({ type: 'renameCampaign', name: 'Other' }).history
  const otherPath = writeCampaign(app.getTempPath('Other.campaign'), other)
  await switchCampaign(otherPath, 'Other')
  await expect(getField(page, 'Score of Ash')).toHaveValue('')
  await switchCampaign(campaignPath, 'Test')
  await expect(getField(page, 'Score of Ash')).toHaveValue('55')
  await expect(story).toHaveValue('Saved by the switch')

  // A reload leaves the text as a draft, which belongs to the saved value that it was typed over.
  await story.fill('Saved, then extended')
  await page.reload()
  await openScreen(page, 'Battles')
  await expect(story).toHaveValue('Saved, then extended')
  await clickButton(page, 'Undo')
  await expect(story).toHaveValue('Saved')
  await clickButton(page, 'Redo')
  await clickButton(page, 'Save draft')
  expect((await app.readSavedHistory()).campaign.battles[driver.battle.id]!.story).toBe('Saved, then extended')

  await story.fill('Reverted by Escape')
  await story.press('Escape')
  await expect(story).toHaveValue('Saved, then extended')
  await clickButton(page, 'Restore')
  await expect(story).toHaveValue('Reverted by Escape')

  await page.evaluate(() => {
    for (const [key, json] of Object.entries(localStorage))
      localStorage.setItem(key, key.includes('story') ? '{' : json.replace('[55,null]', '"55"'))
  })
  await page.reload()
  await openScreen(page, 'Battles')
  await expect(story).toHaveValue('Saved, then extended')
  await expect(getField(page, 'Score of Ash')).toHaveValue('')
})

test('Escape keeps the text of a dialog, and Cancel or saving removes it', async ({ app }) => {
  const page = await app.openCampaign(createMalacusCampaign(2, 'crusadeMap').history)
  await openScreen(page, 'Reports')
  await clickButton(page, 'Write the story')
  await getField(page, 'Story').fill('The war began.')
  await page.keyboard.press('Escape')
  await clickButton(page, 'Finish the story')
  await clickButton(page, 'Save the story')
  await clickButton(page, 'Edit the story')
  await expect(getField(page, 'Story')).toHaveValue('The war began.')
  await getField(page, 'Story').fill('Cancelled')
  await clickButton(page, 'Cancel')
  await expect(getButton(page, 'Edit the story')).toBeVisible()

  await openScreen(page, 'Map')
  await clickButton(page, 'Decree')
  await getField(page, 'Reason').fill('Agreed at the club')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await clickButton(page, 'Decree')
  await expect(getField(page, 'Reason')).toHaveValue('Agreed at the club')
  await clickButton(page, 'Cancel')

  await app.clickMenuItem('new')
  await getField(page, 'Force name, player 2').fill('Rust Choir')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await app.clickMenuItem('new')
  await expect(getField(page, 'Force name, player 2')).toHaveValue('Rust Choir')
  await clickButton(page, 'Cancel')
  expect(await getStoredKeys(page)).toEqual([])
})

test('uncommitted text survives a renderer crash', async ({ app }) => {
  const page = await app.openCampaign(createClassicBattle().history)
  await openScreen(page, 'Battles')
  await getField(page, BATTLE_STORY).fill('Typed before the crash')
  await app.electronApp.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await loaded
  })
  // Playwright cannot attach to the reloaded page, so it is read through the main process.
  async function readStory() {
    await app.clickMenuItem('battles')
    return app.electronApp.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript(`document.querySelector('textarea')?.value`),
    )
  }
  await expect.poll(readStory, { timeout: 60_000 }).toBe('Typed before the crash')
})

test('pasted orders and lists survive Escape, and sealed orders stay hidden', async ({ app }) => {
  const driver = createMalacusCampaign(2, 'crusadeMap').dispatch({ type: 'renameArmy', army: 'p1-1', name: 'Vanguard' })
  const page = await app.openCampaign(driver.history)
  const dialog = page.getByRole('dialog')
  async function reopenDialog(buttonName: string) {
    await page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
    await clickButton(page, buttonName)
  }

  await clickButton(page, 'Paste or import')
  await getField(page, 'Orders as the players sent them').fill('Vanguard holds')
  await reopenDialog('Paste or import')
  await expect(getField(page, 'Orders as the players sent them')).toHaveValue('Vanguard holds')
  await page.getByRole('switch', { name: 'Sealed' }).check()
  await reopenDialog('Paste or import')
  await expect(dialog).not.toContainText('Vanguard holds')
  await clickButton(page, 'Accept 1 sealed order')

  await openScreen(page, 'Forces')
  await clickButton(page, 'Import army list')
  await getField(page, 'Or paste the list').fill('1x Scout (10 pts)')
  await reopenDialog('Import army list')
  await expect(getField(page, 'Or paste the list')).toHaveValue('1x Scout (10 pts)')
  await clickButton(page, 'Cancel')
  expect(await getStoredKeys(page)).toEqual([])
})

test('a half-typed player and unit survive Escape, another screen and SIGKILL', async ({ app }) => {
  let page = await app.openCampaign(createCrusadeBattle().history)
  const openJoinDialog = async () => {
    await openScreen(page, 'Settings')
    await selectTab(page, 'Players')
    await clickButton(page, /^Add a player/)
  }
  await openJoinDialog()
  await page.getByRole('dialog').getByRole('textbox', { name: 'Force name' }).fill('Latecomer')
  await page.keyboard.press('Escape')
  await openScreen(page, 'Forces')
  await clickButton(page, 'Add units')
  await getField(page, 'Name').fill('Unfinished squad')
  const storageDirectory = join(app.userDataDirectory, 'Local Storage', 'leveldb')
  const readStorageLogs = () =>
    globSync('*.log', { cwd: storageDirectory }).map((name) => readFileSync(join(storageDirectory, name), 'latin1'))
  await expect.poll(() => readStorageLogs().join()).toContain('Unfinished squad')
  await app.kill()

  page = await app.restart()
  await openScreen(page, 'Forces')
  await expect(getField(page, 'Name')).toHaveValue('Unfinished squad')
  await openJoinDialog()
  await expect(page.getByRole('dialog').getByRole('textbox', { name: 'Force name' })).toHaveValue('Latecomer')
})
