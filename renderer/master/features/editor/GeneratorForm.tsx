import { Dices } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { CampaignTemplate } from '@shared/game/create-campaign'
import { LIMITS } from '@shared/model/limits'
import { unique } from '@shared/util/collections'
import { formatList, formatCount } from '@shared/util/text-format'
import {
  getMinHexCount,
  getTotalHexCount,
  getStartingRegionSpec,
  getGeneratorError,
  type MapGeneratorOptions,
} from '@shared/game/generate-template'
import { Button } from '@renderer/ui/Button'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { createMapSeed, createGeneratedTemplate, HEXES_PER_PLAYER_BY_SIZE } from './map-sources'
import { createBuiltInHexType } from '@shared/model/hex-types'

function describeHomeland(generatorOptions: MapGeneratorOptions): string {
  const { size, features } = getStartingRegionSpec(generatorOptions)
  const hexTypes = ['spaceport' as const, ...features]
  const counts = unique(hexTypes).map((type) => {
    const name = createBuiltInHexType(type).name.toLowerCase()
    return formatCount(hexTypes.filter((each) => each === type).length, name, `${name.replace(/y$/, 'ie')}s`)
  })
  return `For each player, a station and a homeland of about ${formatCount(size, 'hex', 'hexes')} with ${formatList(counts)}.`
}

export function GeneratorForm({
  generatorOptions,
  onChange,
}: {
  generatorOptions: MapGeneratorOptions
  onChange(value: CampaignTemplate): void
}): ReactElement {
  const { players, hexes, seed } = generatorOptions
  const [errorMessage, setErrorMessage] = useState<string | null>(null)
  const sizes = Object.entries(HEXES_PER_PLAYER_BY_SIZE).map(([id, each]) => ({
    id,
    label: id,
    hexes: getTotalHexCount(players, each),
  }))

  function updateOptions(changes: Partial<MapGeneratorOptions>): void {
    const next = { ...generatorOptions, ...changes }
    const reason = getGeneratorError(next)
    setErrorMessage(reason)
    if (reason === null) onChange(createGeneratedTemplate(next))
  }

  return (
    <>
      <SegmentedControl
        label="Size"
        options={sizes}
        value={sizes.find((size) => size.hexes === hexes)?.id ?? null}
        onChange={(id) => updateOptions({ hexes: sizes.find((size) => size.id === id)?.hexes ?? hexes })}
      />
      <NumberField
        label="Hexes"
        value={hexes}
        min={getMinHexCount(players)}
        max={LIMITS.hexes}
        step={players}
        error={errorMessage}
        onChange={(value) => updateOptions({ hexes: value })}
      />
      <Row align="end">
        <TextField label="Seed" value={seed} onChange={(value) => updateOptions({ seed: value })} />
        <Button {...REPEATABLE_PROPS} icon={Dices} onPress={() => updateOptions({ seed: createMapSeed() })}>
          Another
        </Button>
      </Row>
      <MutedText small>{describeHomeland(generatorOptions)} The same size and seed always give the same map.</MutedText>
    </>
  )
}
