import { expect } from '@playwright/test'
import { formatHexLabel } from '@shared/model/hexes'
import { parseSubmissionMessages } from '@shared/formats/submission/message'
import { createClassicDetails } from '@shared/rules/classic/units'
import { createTestCampaign } from '../support/campaign-driver'
import { CrusadeDriver } from '../support/crusade/crusade-driver'
import { clickButton } from '../support/e2e/controls'
import { exportTurnPage, test } from '../support/e2e/phone-driver'
import { createTerritoryCampaign } from '../support/rules/territory'

test('a Classic player reports a fallen character and rolls for it', async ({ app, phones }) => {
  const driver = createTestCampaign({ a: '1* 1 2 2*' }, [['a_2'], ['a_3']])
  driver.dispatch({
    type: 'addExtraGame',
    sides: [['p1'], ['p2']],
    countsFor: { forces: true, score: true, map: false },
  })
  const details = { ...createClassicDetails('Chaplain'), character: true }
  driver.dispatch({ type: 'addClassicUnit', force: 'p1-1', unit: 'chaplain', details })
  await app.openCampaign(driver.history)
  const phone = await phones.openFile(await exportTurnPage(app))
  await phone.pickName('Ash')
  await phone.press('Report the result')
  await phone.press('Chaplain')
  await phone.press('The battle is over')
  await clickButton(phone.getGroup('Winner'), 'Blue')
  await phone.press('Continue')
  await expect(phone.getOpenStep()).toContainText('Chaplain')
  await phone.expectUsable('classic-dice')
  await phone.press('Leave the rest for later')
  const [report] = parseSubmissionMessages(driver.campaign, await phone.copyMessage()).submissions
  expect(report).toMatchObject({ kind: 'report', fallen: ['chaplain'], outcome: { winner: 1 } })
  await phone.openTab('Force')
  await expect(phone.page.getByRole('button', { name: /^Chaplain/ })).toBeVisible()
  await phone.expectUsable('classic-force')
})

test('a player tallies an agenda in a team battle, and claims a hex', async ({ app, phones }) => {
  const driver = new CrusadeDriver(createTerritoryCampaign({ a: '1* - 2 2* 3*' }).history).addUnit('p1', 'Axes')
  driver.dispatch({ type: 'importRulePack', pack: { name: 'Test', agendas: [{ id: 'hunt', name: 'Hunt', xp: 2 }] } })
  driver.pairBattle(['p1', 'p4'], ['p2', 'p5'])
  await app.openCampaign(driver.history)
  const phone = await phones.openFile(await exportTurnPage(app))
  await phone.pickName('Ash')
  await phone.press('Muster')
  await phone.press('On to agendas')
  await phone.press(/^Hunt/)
  await phone.copyMessage('Copy my muster')
  await phone.press('Start the tally')
  await phone.press('One more: Hunt of Axes')
  await expect(phone.getGroup('Axes')).toContainText('+3 XP')
  await phone.expectUsable('agenda')
  await phone.press('The battle is over')
  await clickButton(phone.getGroup('Winner'), /Ash/)
  await phone.press('Continue')
  await phone.getOpenStep().getByLabel('Hex', { exact: true }).selectOption('a_2')
  await phone.expectUsable('claim')
  await phone.answerSteps('Confirm')
  // The team-mates roll off for the victor bonus.
  await clickButton(phone.getGroup('Die 1'), '5')
  await clickButton(phone.getGroup('Die 2'), '2')
  await phone.answerSteps('Dusk')
  await phone.press('Continue')
  await expect(phone.page.getByRole('region', { name: 'Your report' })).toContainText(formatHexLabel('a_2'))
  const [report] = parseSubmissionMessages(driver.campaign, await phone.copyMessage()).submissions
  expect(report).toMatchObject({
    force: { agendas: ['hunt'], units: [{ unit: 'axes', tallies: { hunt: 1 } }] },
    answers: [{ answer: { hex: 'a_2' } }, { answer: { faces: [5, 2] } }, { answer: { id: 'p4' } }],
  })
})
