import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { createDecree } from '@shared/game/commands'
import { labelSchema, type HexId } from '@shared/model/schemas'
import { findMapProblems } from '@shared/rules/editor/map-problems'
import { isMapInPlay } from '@shared/rules/editor/edit-guards'
import { describeMap } from '@shared/rules/editor/map-summary'
import { findHex } from '@shared/model/hexes'
import type { MapHandle } from '@renderer/map/props'
import { Row, Section } from '@renderer/ui/Layout'
import { TextField } from '@renderer/ui/TextField'
import { dispatchCommands, useCampaign } from '../../state/store'
import { EditorCanvas } from './EditorCanvas'
import styles from './editor.module.css'
import { HexForm } from './HexForm'
import { MapProblemList } from './Problems'
import { ReplaceMapButton } from './ReplaceMap'
import { ShareMapButton } from './ShareMap'
import { EditorToolbar } from './Toolbar'
import { INITIAL_TOOL_STATE, type MapEditDispatcher } from './tools'
import { WorldsSection } from './Worlds'
import { HexTypeList } from './HexTypeList'
import { hasArmies } from '@shared/model/capabilities'

export function MapEditor(): ReactElement {
  const campaign = useCampaign()
  const { map } = campaign
  const view = useRef<MapHandle>(null)
  const [storedToolState, setToolState] = useState(INITIAL_TOOL_STATE)
  // The brush's hex type may have been removed.
  const selectedToolState = map.hexTypes[storedToolState.type]
    ? storedToolState
    : { ...storedToolState, type: INITIAL_TOOL_STATE.type }
  const [selected, setSelected] = useState<{ hex: HexId | null; world: string | null }>({ hex: null, world: null })
  const [highlightedProblem, setHighlightedProblem] = useState<string | null>(null)
  const [reason, setReason] = useState('The master redraws the map.')
  const problems = useMemo(() => findMapProblems(campaign), [campaign])
  const inPlay = isMapInPlay(campaign)
  const toolState =
    inPlay && selectedToolState.tool === 'erase' ? { ...selectedToolState, tool: 'select' as const } : selectedToolState
  const edit: MapEditDispatcher = (command, label) =>
    dispatchCommands(inPlay ? createDecree(reason, command) : command, label)
  const hex = findHex(campaign, selected.hex ?? '')

  const codes = map.worlds.map(({ id }) => id).join()
  useEffect(() => view.current?.fit(), [codes])

  return (
    <div className={styles.editor}>
      <EditorToolbar toolState={toolState} onChange={setToolState} />
      <div className={styles.canvasArea}>
        <EditorCanvas
          {...{ toolState, edit, view }}
          selected={hex?.id ?? null}
          flagged={problems.find(({ text }) => text === highlightedProblem)?.hexes}
          onSelect={setSelected}
        />
      </div>
      <section aria-label="Map details" className={styles.panel}>
        <MapProblemList problems={problems} highlightedProblem={highlightedProblem} onShow={setHighlightedProblem} />
        {inPlay && (
          <TextField
            label="Reason for the report"
            hint={`The ${hasArmies(campaign) ? 'draft' : 'campaign'} has begun, so painting and adding are decrees.`}
            schema={labelSchema}
            value={reason}
            onCommit={setReason}
          />
        )}
        {hex && <HexForm key={hex.id} hex={hex} />}
        {toolState.tool === 'type' && <HexTypeList title="Hex types" />}
        <WorldsSection selected={selected.world} onSelect={(world) => setSelected({ hex: null, world })} edit={edit} />
        <Section title="The map" detail={describeMap(map, hasArmies(campaign))}>
          <TextField
            label="Name of the map"
            schema={labelSchema}
            value={map.name}
            onCommit={(text) => dispatchCommands({ type: 'renameMap', name: text })}
          />
          <Row>
            <ShareMapButton />
            <ReplaceMapButton />
          </Row>
        </Section>
      </section>
    </div>
  )
}
