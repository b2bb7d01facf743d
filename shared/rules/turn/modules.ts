import { actsModule } from './act-commands'
import { alliancesModule } from './alliances'
import { armiesModule } from './armies'
import { turnDecreesModule } from './decrees'
import { objectivesModule } from './objectives'
import { ordersModule } from './orders'
import { phaseModule } from './phase-commands'
import { pictureModule } from './picture-commands'
import { playerModule } from './player-commands'
import { submissionModule } from './submission-commands'
import { territoryDraftModule } from './territory-draft'
import { textModule } from './text-commands'
import { warlordTraitsModule } from './warlord-traits'

export const TURN_MODULES = [
  actsModule,
  alliancesModule,
  armiesModule,
  turnDecreesModule,
  objectivesModule,
  ordersModule,
  phaseModule,
  pictureModule,
  playerModule,
  submissionModule,
  territoryDraftModule,
  textModule,
  warlordTraitsModule,
] as const
