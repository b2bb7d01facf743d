import AxeBuilder from '@axe-core/playwright'
import { expect, type Locator, type Page } from '@playwright/test'

type LocatorScope = Page | Locator

export function getButton(scope: LocatorScope, name: string | RegExp) {
  return scope.getByRole('button', { name, exact: true })
}

export function clickButton(scope: LocatorScope, name: string | RegExp) {
  return getButton(scope, name).click()
}

export function getSidePanel(page: Page) {
  return page.getByRole('region', { name: 'Side panel' })
}

export async function openScreen(page: Page, name: string, tab?: string) {
  await clickButton(page.getByRole('navigation', { name: 'Screens' }), name)
  if (tab) await page.getByRole('tab', { name: tab, exact: true }).click()
}

export async function selectOption(page: Page, label: string, option: string | RegExp) {
  await page.getByRole('button', { name: new RegExp(`${label}$`) }).click()
  await page.getByRole('option', { name: option }).click()
}

export async function pickBySearch(page: Page, label: string, text: string) {
  const field = page.getByRole('combobox', { name: label })
  await field.fill(text)
  await expect(page.getByRole('option').first()).toContainText(text)
  await field.press('Enter')
}

export async function selectMenuItem(page: Page, menu: string | RegExp, item: string | RegExp) {
  await clickButton(page, menu)
  await page.getByRole('menuitem', { name: item }).click()
}

export async function submitField(scope: LocatorScope, label: string, text: string) {
  const field = scope.getByLabel(label, { exact: true })
  await field.fill(text)
  await field.press('Enter')
}

export function expectPhase(page: Page, phase: string) {
  return expect(page.getByRole('list', { name: 'Phases' }).locator('[aria-current]')).toHaveText(phase)
}

/** Presses Tab until `control` has focus. Throws if it is not reachable by keyboard. */
export async function focusWithTab(control: Locator) {
  await expect(control).toBeVisible()
  for (let pressCount = 0; pressCount < 120; pressCount++) {
    if (await control.evaluate((element) => element === document.activeElement)) return
    await control.page().keyboard.press('Tab')
  }
  throw new Error(`${control} is not reachable with the Tab key.`)
}

/** axe measures contrast at one instant, so animations are switched off while it runs: a fade would fail at random. */
export async function expectAccessible(page: Page, description = '') {
  const styleSheet = await page.evaluateHandle(() => {
    const sheet = new CSSStyleSheet()
    // An important declaration in a layer overrides every unlayered one, whatever its specificity.
    sheet.replaceSync('@layer { *, ::before, ::after { animation: none !important; transition: none !important } }')
    document.adoptedStyleSheets.push(sheet)
    for (const animation of document.getAnimations()) animation.cancel()
    return sheet
  })
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  await styleSheet.evaluate((sheet) => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet)
  })
  const violationSummaries = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`),
  )
  expect.soft(violationSummaries, description).toEqual([])
}

/** Opens the best match of `query` in Settings. */
export async function searchSettings(page: Page, query: string) {
  await page.getByRole('combobox', { name: 'Search settings' }).fill(query)
  await page.keyboard.press('Enter')
}
