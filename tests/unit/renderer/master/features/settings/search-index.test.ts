import { expect, test } from 'vitest'
import { createSearchIndex, searchEntries } from '@renderer/master/features/settings/search-index'
import { SETTINGS } from '@shared/model/settings'
import { getApplicableSettings, getApplicableSwitches, isSettingEnabled } from '@shared/rules/editor/setting-groups'
import { createBlankCampaign, createMalacusCampaign } from '../../../../../support/campaign-driver'

const mapCampaign = createMalacusCampaign(2, 'crusadeMap').campaign
const league = createBlankCampaign(2, { preset: 'league' }).campaign

function findTitles(campaign: typeof league, query: string) {
  return searchEntries(createSearchIndex(campaign), query).map(({ title }) => title)
}

test.each([mapCampaign, league, createMalacusCampaign(2).campaign])(
  'each setting and switch of a $mapMode, $forceSystem campaign is the first match of its label',
  (campaign) => {
    const index = createSearchIndex(campaign)
    const keys = [...Object.values(getApplicableSettings(campaign)).flat(), ...getApplicableSwitches(campaign)]
    for (const key of keys.filter((each) => isSettingEnabled(campaign, each)))
      expect(searchEntries(index, SETTINGS[key].label)[0]?.title).toBe(SETTINGS[key].label)
  },
)

test.each([
  ['  NIGHT game ', 'Game night'],
  ['backup', 'Backups'],
  ['game nights', 'Game night'],
  ['currency', 'Trackers'],
  ['act', 'Acts'],
  ['bsdata', 'Catalogues'],
  ['salvage', 'Salvage'],
])('the first match of "%s" is %s', (query, expectedTitle) => {
  expect(findTitles(mapCampaign, query)[0]).toBe(expectedTitle)
})

test('pages that do not apply are not found', () => {
  for (const title of ['Map editor', 'Hex types', 'Buildings', 'Steps in a march']) {
    expect(findTitles(mapCampaign, title)).toContain(title)
    expect(findTitles(league, title)).not.toContain(title)
  }
})
