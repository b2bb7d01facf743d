import { battleTraitsModule } from './battle-traits'
import { customListsModule } from './custom-lists'
import { crusadeDecreesModule } from './decrees'
import { emergingHeroModule } from './emerging-hero'
import { crusadeEventsModule } from './events'
import { failedTestModule } from './failed-test'
import { grantHonourModule } from './grant-honour'
import { khanModule } from './khan'
import { musterModule } from './muster'
import { openingForcesModule } from './opening-forces'
import { outOfActionModule } from './out-of-action'
import { preparationsModule } from './preparations'
import { promotionModule } from './promotion'
import { requisitionsModule } from './requisitions'
import { crusadeResultsModule } from './results'
import { rosterModule } from './roster'
import { spoilsModule } from './spoils'
import { victorBonusModule } from './victor-bonus'
import { weaponsModule } from './weapons'
import { xpAwardsModule } from './xp-awards'
import { crusadeEffectsModule } from './rule-effects'

export const CRUSADE_MODULES = [
  battleTraitsModule,
  customListsModule,
  crusadeDecreesModule,
  emergingHeroModule,
  crusadeEventsModule,
  failedTestModule,
  grantHonourModule,
  khanModule,
  musterModule,
  openingForcesModule,
  outOfActionModule,
  preparationsModule,
  promotionModule,
  requisitionsModule,
  crusadeResultsModule,
  rosterModule,
  crusadeEffectsModule,
  spoilsModule,
  victorBonusModule,
  weaponsModule,
  xpAwardsModule,
] as const
