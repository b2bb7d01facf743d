import { openingFiguresModule } from './opening-figures'
import { scoringModule } from './scoring-commands'
import { trackerCommandsModule } from './tracker-commands'
import { trackersModule } from './trackers'

export const SCORING_MODULES = [openingFiguresModule, scoringModule, trackerCommandsModule, trackersModule] as const
