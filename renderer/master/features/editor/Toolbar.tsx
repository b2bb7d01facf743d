import {
  Crown,
  Eraser,
  Flag,
  Lock,
  Mountain,
  MousePointer2,
  Move,
  Paintbrush,
  Plus,
  type LucideIcon,
} from 'lucide-react'
import type { ReactElement } from 'react'
import { getReshapeError } from '@shared/rules/editor/edit-guards'
import type { HexTerrain } from '@shared/model/terrain'
import { MapIcon } from '@renderer/print/map/Swatch'
import { Button } from '@renderer/ui/Button'
import type { Choice } from '@renderer/ui/choice'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { useCampaign } from '../../state/store'
import styles from './editor.module.css'
import { getToolPaint, type EditorToolState, type EditorTool } from './tools'
import { getHexTypes } from '@shared/model/hex-types'
import { hasTerritoryMode } from '@shared/model/capabilities'
import { getOwnerChoices } from '../../common/choices'

const TOOLS: { tool: EditorTool; label: string; icon: LucideIcon; help: string }[] = [
  { tool: 'select', label: 'Select', icon: MousePointer2, help: 'Click a hex or a world to name it. Drag to pan.' },
  { tool: 'move', label: 'Move', icon: Move, help: 'Drag a planet or a station. Where a world lies changes no rule.' },
  { tool: 'type', label: 'Type', icon: Paintbrush, help: '' },
  { tool: 'terrain', label: 'Terrain', icon: Mountain, help: 'It changes no rule. Owners are hidden meanwhile.' },
  { tool: 'owner', label: 'Owner', icon: Flag, help: 'Drag over hexes to hand them over. The right button pans.' },
  {
    tool: 'home',
    label: 'Home',
    icon: Crown,
    help: 'Choose a side, then click its home. Nobody can claim a home hex.',
  },
  { tool: 'lock', label: 'Lock', icon: Lock, help: 'A locked hex cannot be owned, entered or crossed.' },
  { tool: 'add', label: 'Add', icon: Plus, help: 'Drag over empty space to add hexes to the nearest planet.' },
  { tool: 'erase', label: 'Erase', icon: Eraser, help: 'Drag over hexes to erase them. The rest are relabelled.' },
]

const BRUSH_SIZE_CHOICES = ['1 hex', '7', '19'].map((label, rings) => ({ id: String(rings), label }))
const LOCK_CHOICES = [
  { id: 'lock', label: 'Lock hexes' },
  { id: 'unlock', label: 'Unlock hexes' },
]
const GENERATED_ID = 'generated'
const TERRAIN_CHOICES: Choice<HexTerrain | typeof GENERATED_ID>[] = [
  { id: 'sea', label: 'Sea' },
  { id: 'mountains', label: 'Mountains' },
  { id: 'forest', label: 'Forest' },
  { id: 'wastes', label: 'Wastes' },
  { id: GENERATED_ID, label: 'As generated' },
]
const NEUTRAL_ID = 'neutral'

export function EditorToolbar({
  toolState,
  onChange,
}: {
  toolState: EditorToolState
  onChange(toolState: EditorToolState): void
}): ReactElement {
  const campaign = useCampaign()
  const updateToolState = (changes: Partial<EditorToolState>): void => onChange({ ...toolState, ...changes })
  const tools = TOOLS.filter(({ tool }) => tool !== 'home' || hasTerritoryMode(campaign))
  const owners: Choice[] = [
    { id: NEUTRAL_ID, label: toolState.tool === 'home' ? 'Not a home' : 'Neutral' },
    ...getOwnerChoices(campaign),
  ]
  const hexTypeChoices = getHexTypes(campaign).map(({ id, name, icon }) => ({
    id,
    label: name,
    icon: icon === null ? undefined : <MapIcon icon={icon} />,
  }))
  const help = TOOLS.find(({ tool }) => tool === toolState.tool)?.help
  return (
    <div className={styles.toolbar}>
      <div className={styles.bar}>
        <div role="group" aria-label="Tools" className={styles.tools}>
          {tools.map(({ tool, label, icon }) => (
            <Button
              key={tool}
              size="small"
              icon={icon}
              pressed={tool === toolState.tool}
              disabledReason={tool === 'erase' ? getReshapeError(campaign) : null}
              onPress={() => updateToolState({ tool })}
            >
              {label}
            </Button>
          ))}
        </div>
        {getToolPaint(toolState) && (
          <SegmentedControl
            label="Brush size"
            hideLabel
            options={BRUSH_SIZE_CHOICES}
            value={String(toolState.rings)}
            onChange={(id) => updateToolState({ rings: Number(id) })}
          />
        )}
      </div>
      <div className={styles.options}>
        {toolState.tool === 'type' && (
          <SegmentedControl
            label="Type to paint"
            hideLabel
            className={styles.types}
            options={hexTypeChoices}
            value={toolState.type}
            onChange={(type) => updateToolState({ type })}
          />
        )}
        {toolState.tool === 'terrain' && (
          <SegmentedControl
            label="Terrain to paint"
            hideLabel
            options={TERRAIN_CHOICES}
            value={toolState.terrain ?? GENERATED_ID}
            onChange={(id) => updateToolState({ terrain: id === GENERATED_ID ? null : id })}
          />
        )}
        {(toolState.tool === 'owner' || toolState.tool === 'home') && (
          <Select
            label="Owner to paint"
            hideLabel
            className={styles.owner}
            options={owners}
            value={toolState.owner ?? NEUTRAL_ID}
            onChange={(id) => updateToolState({ owner: id === NEUTRAL_ID ? null : id })}
          />
        )}
        {toolState.tool === 'lock' && (
          <SegmentedControl
            label="Lock or unlock"
            hideLabel
            options={LOCK_CHOICES}
            value={toolState.locked ? 'lock' : 'unlock'}
            onChange={(id) => updateToolState({ locked: id === 'lock' })}
          />
        )}
        {help && <MutedText>{help}</MutedText>}
      </div>
    </div>
  )
}
