import { aftermathTablesModule } from './aftermath-tables'
import { aftermathModule } from './aftermath'
import { destructionModule } from './destruction'
import { effectsModule } from './effects'
import { extraGamesModule } from './extra-games'
import { keepTermsModule } from './keep-terms'
import { pairingsModule } from './pairings'
import { participantModule } from './participant-commands'
import { battleResultsModule } from './results'
import { scenariosModule } from './scenarios'
import { aftermathEffectsModule } from './aftermath-effects'
import { battleListsModule } from './battle-list-commands'

export const BATTLE_MODULES = [
  battleListsModule,
  aftermathEffectsModule,
  aftermathTablesModule,
  aftermathModule,
  destructionModule,
  effectsModule,
  extraGamesModule,
  keepTermsModule,
  pairingsModule,
  participantModule,
  battleResultsModule,
  scenariosModule,
] as const
