import { hexEditorModule } from './hex-commands'
import { scenarioEditorModule } from './scenario-commands'
import { terrainEditorModule } from './terrain-commands'
import { worldEditorModule } from './world-commands'
import { hexTypeModule } from './hex-type-commands'

export const EDITOR_MODULES = [
  hexEditorModule,
  terrainEditorModule,
  hexTypeModule,
  scenarioEditorModule,
  worldEditorModule,
] as const
