import { useEffect, useMemo, type ReactElement } from 'react'
import { createMalacusTemplate, type CampaignTemplate } from '@shared/game/create-campaign'
import { formatCount } from '@shared/util/text-format'
import { describeMap } from '@shared/rules/editor/map-summary'
import { getWorkingPorts } from '@shared/model/hexes'
import { MapView } from '@renderer/map/MapView'
import { EmptyState, Stack } from '@renderer/ui/Layout'
import { Callout, MutedText } from '@renderer/ui/Text'
import { SegmentedControl } from '@renderer/ui/Toggles'
import styles from './chooser.module.css'
import { GeneratorForm } from './GeneratorForm'
import { SharedFilePicker } from './SharedFilePicker'
import {
  createEmptyTemplate,
  generateTemplateForPlayers,
  getSourceError,
  clampPlayerCount,
  getTemplateSource,
  setTemplateSource,
  type TemplateSource,
} from './map-sources'

interface Props {
  players: number
  value: CampaignTemplate
  onChange(value: CampaignTemplate): void
}

const SOURCES = [
  { id: 'malacus', label: 'Malacus' },
  { id: 'generated', label: 'Generated' },
  { id: 'file', label: 'Shared file' },
  { id: 'empty', label: 'Empty' },
] as const

function createTemplateForSource(kind: TemplateSource['kind'], players: number): CampaignTemplate {
  if (kind === 'generated') return generateTemplateForPlayers(players, null)
  return kind === 'malacus' ? setTemplateSource(createMalacusTemplate(), { kind }) : createEmptyTemplate({ kind })
}

export function MapChooser({ players, value, onChange }: Props): ReactElement {
  const { map } = value
  const source = getTemplateSource(value)
  const kind = source?.kind ?? 'malacus'
  const portCount = getWorkingPorts({ map }).length
  const malacusPortCount = useMemo(() => getWorkingPorts(createMalacusTemplate()).length, [])
  const mapState = useMemo(() => ({ map, players: {}, teams: {}, armies: {} }), [map])

  // Malacus is replaced only while it is the default. If it was chosen explicitly, the master will add ports.
  const needsRegeneration = source
    ? source.kind === 'generated' && source.generatorOptions.players !== clampPlayerCount(players)
    : portCount < players
  useEffect(() => {
    if (needsRegeneration)
      onChange(generateTemplateForPlayers(players, source?.kind === 'generated' ? source.generatorOptions : null))
  }, [needsRegeneration, players, source, onChange])

  return (
    <div className={styles.chooser}>
      <Stack>
        <SegmentedControl
          label="Map"
          options={SOURCES}
          value={kind}
          onChange={(id) => onChange(createTemplateForSource(id, players))}
        />
        {kind === 'malacus' && (
          <MutedText>
            A ready-made star system: Malacus Prime with three stations, Orhum with its Schola, and Refinery 66 on
            Izmak. It seats up to {malacusPortCount} players.
          </MutedText>
        )}
        {source?.kind === 'generated' && malacusPortCount < players && (
          <MutedText>
            Malacus seats {malacusPortCount}, so here is a system made for {players}.
          </MutedText>
        )}
        {source?.kind === 'generated' && (
          <GeneratorForm generatorOptions={source.generatorOptions} onChange={onChange} />
        )}
        {source?.kind === 'file' && <SharedFilePicker value={value} onChange={onChange} />}
        {kind === 'empty' && (
          <MutedText>Draw your own worlds before the draft, in Settings under “Map editor”.</MutedText>
        )}
        {map.hexes.length > 0 && portCount < players && (
          <Callout tone="bad">
            This map has {formatCount(portCount, 'open port')} for {players} players, and everyone starts with one.
            Choose “Generated”, or add ports in the map editor before the draft.
          </Callout>
        )}
      </Stack>
      <figure className={styles.preview}>
        <div className={styles.picture}>
          {map.hexes.length > 0 ? (
            <MapView mapState={mapState} label={`Preview of ${map.name || 'the map'}`} labels={false} fixed />
          ) : (
            <EmptyState title={kind === 'file' && getSourceError(value, true) ? 'No map yet' : 'Empty space'} />
          )}
        </div>
        <figcaption aria-live="polite">
          {map.hexes.length > 0 && (
            <>
              <strong>{map.name}</strong> {describeMap(map)}
            </>
          )}
        </figcaption>
      </figure>
    </div>
  )
}
