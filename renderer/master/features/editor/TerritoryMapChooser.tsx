import { Dices } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { MIN_HEXES_PER_SIDE, parseSiteNames } from '@shared/game/territory-template'
import type { Campaign } from '@shared/model/campaign'
import { LIMITS } from '@shared/model/limits'
import { describeMap } from '@shared/rules/editor/map-summary'
import { MapView } from '@renderer/map/MapView'
import { Button } from '@renderer/ui/Button'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { EmptyState, Row, Stack } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { NumberField, TextArea, TextField } from '@renderer/ui/TextField'
import { Checkbox, SegmentedControl } from '@renderer/ui/Toggles'
import { tryParse } from '@shared/util/parse-result'
import styles from './chooser.module.css'
import { createMapSeed } from './map-sources'

const SOURCES = [
  { id: 'generated', label: 'Generated' },
  { id: 'sites', label: 'Sites' },
  { id: 'file', label: 'Shared file' },
  { id: 'empty', label: 'Empty' },
] as const

type MapSource = (typeof SOURCES)[number]['id']

interface TerritoryChoice {
  /** Null until edited, so that the template decides. */
  source: MapSource | null
  /** Null until edited, so that it follows the number of players. */
  hexCount: number | null
  seed: string
  sitesText: string
  usesInfluence: boolean
}

export function createTerritoryChoice(): TerritoryChoice {
  return {
    source: null,
    hexCount: null,
    seed: createMapSeed(),
    sitesText: 'The Citadel\nThe Docks\nThe Foundry\nThe Wastes',
    usesInfluence: true,
  }
}

interface Props {
  value: TerritoryChoice & { source: MapSource; hexCount: number }
  sideCount: number
  /** The campaign that would be created, or null while the form is invalid. */
  preview: Campaign | null
  filePicker: ReactNode
  /** Hides the options that set rules. */
  keepsRules?: boolean
  onChange(changes: Partial<TerritoryChoice>): void
}

export function TerritoryMapChooser({
  value,
  sideCount,
  preview,
  filePicker,
  keepsRules,
  onChange,
}: Props): ReactElement {
  const hasHexes = preview !== null && preview.map.hexes.length > 0
  return (
    <div className={styles.chooser}>
      <Stack>
        <SegmentedControl
          label="Map"
          options={SOURCES}
          value={value.source}
          onChange={(source) => onChange({ source })}
        />
        {value.source === 'generated' && (
          <>
            <NumberField
              label="Hexes"
              value={value.hexCount}
              min={sideCount * MIN_HEXES_PER_SIDE}
              max={LIMITS.hexes}
              onChange={(hexCount) => onChange({ hexCount })}
            />
            <Row align="end">
              <TextField label="Seed" value={value.seed} onChange={(seed) => onChange({ seed })} />
              <Button {...REPEATABLE_PROPS} icon={Dices} onPress={() => onChange({ seed: createMapSeed() })}>
                Another
              </Button>
            </Row>
            <MutedText small>
              Each of the {sideCount} sides starts with a home hex and about the same room to grow. Every hex scores 1.
              You can add castles, lakes or more starting hexes in the map editor.
            </MutedText>
          </>
        )}
        {value.source === 'sites' && (
          <>
            <TextArea
              label="One site on each line"
              rows={6}
              value={value.sitesText}
              error={tryParse(() => parseSiteNames(value.sitesText)).refusal}
              onChange={(sitesText) => onChange({ sitesText })}
            />
            {!keepsRules && (
              <Checkbox
                label="Influence decides who holds a site"
                hint={
                  value.usesInfluence
                    ? 'A win there gives 3, a draw 2 and a loss 1. You can change this in Settings.'
                    : 'The last winner at a site holds it.'
                }
                value={value.usesInfluence}
                onChange={(usesInfluence) => onChange({ usesInfluence })}
              />
            )}
          </>
        )}
        {value.source === 'file' && filePicker}
        {value.source === 'empty' && (
          <MutedText>Draw your own worlds and paint who holds what, in Settings under “Map editor”.</MutedText>
        )}
      </Stack>
      <figure className={styles.preview}>
        <div className={styles.picture}>
          {hasHexes ? (
            <MapView
              mapState={preview}
              label={`Preview of ${preview.map.name || 'the map'}`}
              labels={value.source === 'sites'}
              fixed
            />
          ) : (
            <EmptyState title={value.source === 'empty' ? 'Empty space' : 'No map yet'} />
          )}
        </div>
        <figcaption aria-live="polite">
          {hasHexes && (
            <>
              <strong>{preview.map.name}</strong> {describeMap(preview.map, false)}
            </>
          )}
        </figcaption>
      </figure>
    </div>
  )
}
