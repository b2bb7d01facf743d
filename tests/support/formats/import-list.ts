import assert from 'node:assert/strict'
import type { ArmyList } from '@shared/formats/army-list/army-list'
import { readArmyList } from '@shared/formats/army-list/read'
import { DEFAULT_IMPORT_CHOICES, planImport, type ImportChoices } from '@shared/formats/army-list/import-plan/plan'
import { createSupplyReport } from '@shared/formats/army-list/import-plan/supply'
import type { CampaignDriver } from '../campaign-driver'
import { createRosterJson, type RosterSelection } from './rosters'
import { appendCommands } from '@shared/history/append-commands'

type ListSource = string | RosterSelection[] | ArmyList

let batchCount = 0

function readSource(source: ListSource) {
  return Array.isArray(source)
    ? readArmyList(createRosterJson(source))
    : typeof source === 'string'
      ? readArmyList(source)
      : source
}

export function previewList(
  driver: CampaignDriver,
  force: string,
  source: ListSource,
  choices: Partial<ImportChoices> = {},
) {
  const list = readSource(source)
  const batch = ++batchCount
  const plan = planImport(
    driver.campaign,
    force,
    list,
    { ...DEFAULT_IMPORT_CHOICES, ...choices },
    (index) => `u${batch}-${index}`,
  )
  const supply = createSupplyReport(driver.campaign, force, list, plan)
  return { ...plan, supply, statuses: plan.units.map(({ status }) => status) }
}

export function importList(
  driver: CampaignDriver,
  force: string,
  source: ListSource,
  choices: Partial<ImportChoices> = {},
) {
  const plan = previewList(driver, force, source, choices)
  if (plan.commands.length > 0) driver.history = appendCommands(driver.history, plan.commands, 0)
  assert.deepEqual(driver.campaign, plan.after)
  return plan
}
