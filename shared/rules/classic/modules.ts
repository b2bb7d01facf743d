import { advancesModule } from './advances'
import { classicRosterModule } from './commands'
import { deathModule } from './death'
import { injuriesModule } from './injuries'
import { prisonersModule } from './prisoners'
import { classicResultsModule } from './results'

export const CLASSIC_MODULES = [
  advancesModule,
  classicRosterModule,
  deathModule,
  injuriesModule,
  prisonersModule,
  classicResultsModule,
] as const
