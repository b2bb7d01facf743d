// Measures single features through the master's window, in milliseconds.
import { formatSubmissionMessage } from '@shared/formats/submission/message'
import { createHistory, type History } from '@shared/history/history'
import type { Campaign } from '@shared/model/campaign'
import { getPlayersBySide } from '@shared/rules/battles/battles'
import { getForceUnits } from '@shared/rules/crusade/units'
import { createPlayerView } from '@shared/views/player/player-view'
import { writeFileSync } from 'node:fs'
import { expect } from '../support/e2e/app-driver'
import { getButton, openScreen } from '../support/e2e/controls'
import { readFixture } from '../support/files/fixtures'
import { createTestReport } from '../support/formats/submissions'
import { measureClick, measureFileInput, measureFill } from './gestures'
import { createPhoto } from './photos'
import type { BenchmarkResults } from './results'
import { runWithApp, waitForTerrain } from './windows'

const REPORTED_UNIT_COUNT = 5

export function measureUpgrade({ features }: BenchmarkResults) {
  return runWithApp(async (app) => {
    const page = await app.launch()
    const path = app.getTempPath('Old.campaign')
    writeFileSync(path, readFixture(1, 'sample-corrected'))
    await app.stubOpenDialog(path)
    const durationMs = await measureClick(getButton(page, 'Open…'))
    await expect(page.getByText('was upgraded')).toBeVisible()
    features['Upgrade: open the sample of version 0.1.0'] = durationMs
  })
}

/** One chat message for each force of each planned battle. */
function createReportMessages(history: History) {
  const { campaign } = history
  const view = createPlayerView(history, null)
  return Object.values(campaign.battles)
    .filter(({ status }) => status === 'planned')
    .flatMap((battle) => getPlayersBySide(battle).flat())
    .map((playerId) => {
      const units = getForceUnits(campaign.crusade.forces[playerId]!)
        .filter(({ benched }) => !benched)
        .slice(0, REPORTED_UNIT_COUNT)
        .map(({ id }) => ({ unit: id, destroyed: false, kills: 1 }))
      return formatSubmissionMessage(view, createTestReport(campaign, playerId, { force: { units, marked: null } }))
    })
}

/** `history` must have planned battles. */
export function measureInbox({ features }: BenchmarkResults, history: History) {
  const messages = createReportMessages(history)
  return runWithApp(async (app) => {
    const page = await app.openCampaign(history)
    await waitForTerrain(page)
    await openScreen(page, 'Inbox')
    const field = page.getByLabel('Paste players’ messages')
    features[`Inbox: paste ${messages.length} battle reports, large`] = await measureFill(field, messages.join('\n'))
    const acceptButton = getButton(page, /^Accept all/)
    const battleCount = /\d+/.exec(await acceptButton.innerText())![0]
    features[`Inbox: accept ${battleCount} battles, large`] = await measureClick(acceptButton)
  })
}

/** `history` must have planned battles. */
export function measurePictures({ features }: BenchmarkResults, history: History) {
  return runWithApp(async (app) => {
    const page = await app.openCampaign(history)
    const jpeg = await createPhoto(page, 4000, 3000)
    await waitForTerrain(page)
    await openScreen(page, 'Battles')
    const input = page.getByRole('group', { name: 'Add photos' }).locator('input[type=file]')
    const durationMs = await measureFileInput(input, 'photo.jpg', jpeg)
    await expect(page.getByRole('img', { name: 'Photo 1' })).toBeVisible()
    features['Pictures: add a 12-megapixel photo, club'] = durationMs
  })
}

export function measureAutomaticDraft({ features }: BenchmarkResults, undraftedCampaign: Campaign) {
  return runWithApp(async (app) => {
    const page = await app.openCampaign(createHistory(undraftedCampaign))
    await waitForTerrain(page)
    const durationMs = await measureClick(getButton(page, 'Set up for me'))
    await expect(getButton(page, 'Process orders')).toBeVisible()
    features['Automatic draft, limit'] = durationMs
  })
}
