import type { PlainCommand } from '@shared/game/commands'
import type { OwnerId } from '@shared/model/schemas'
import type { BrushTool } from '@shared/game/editor-brush'
import type { HexTypeId } from '@shared/model/hex-types'
import type { HexTerrain } from '@shared/model/terrain'

export type EditorTool = 'select' | 'move' | BrushTool['tool']

/** The active tool and each brush's last setting. */
export interface EditorToolState {
  tool: EditorTool
  type: HexTypeId
  owner: OwnerId | null
  locked: boolean
  terrain: HexTerrain | null
  rings: number
}

export const INITIAL_TOOL_STATE: EditorToolState = {
  tool: 'select',
  type: 'city',
  owner: null,
  locked: true,
  terrain: 'sea',
  rings: 0,
}

export function getToolPaint({ tool, ...brushSettings }: EditorToolState): BrushTool | null {
  return tool === 'select' || tool === 'move' ? null : { ...brushSettings, tool }
}

/** Dispatches a map edit, as a decree once the draft has begun. */
export type MapEditDispatcher = (command: PlainCommand, label?: string) => boolean
