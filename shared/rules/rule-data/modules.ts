import { ruleEffectsModule } from './apply-effects'
import { ruleEntryModule } from './entry-commands'
import { buildingsModule } from './buildings'
import { hexEffectsModule } from './hex-effects'
import { rulePlayModule } from './play-commands'

export const RULE_DATA_MODULES = [
  ruleEffectsModule,
  ruleEntryModule,
  buildingsModule,
  hexEffectsModule,
  rulePlayModule,
] as const
