import { expect, type Page } from '@playwright/test'
import { clickButton } from './controls'

export function getPhonesPanel(page: Page) {
  return page.getByRole('dialog', { name: 'Phones' })
}

/** Opens the panel, turns the switch on and returns the port. The panel stays open. */
export async function startPhoneServer(page: Page) {
  await clickButton(page, 'Phones')
  await page.getByRole('switch', { name: 'Let phones connect' }).check()
  const address = getPhonesPanel(page).getByText(/^http:\/\/127\.0\.0\.1:\d+$/)
  await expect(address).toBeVisible()
  return Number(new URL(await address.innerText()).port)
}
