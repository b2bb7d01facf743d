import { use, useEffect, useEffectEvent, useMemo, type ReactElement, type ReactNode } from 'react'
import type { Campaign } from '@shared/model/campaign'
import type { HexId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { getHex, formatHexTitle } from '@shared/model/hexes'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { Button } from '@renderer/ui/Button'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Row, Stack } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import { getHexChoices } from '../../common/choices'
import { useMasterUiState } from '../../state/navigation'
import { HexPickerMap } from './PickingMap'
import { PresentationContext } from './presentation-context'
import styles from './prompts.module.css'

interface Props {
  /** The current state, or a past state during a correction. */
  campaign: Campaign
  /** Memoise it: a new list repaints the map. */
  hexes: readonly HexId[]
  suggested?: HexId | null
  onPick(hex: HexId): void
  /** More buttons. */
  children?: ReactNode
}

/** Highlights `hexes` on the master's map or, on other screens, on an embedded map. A list provides keyboard access. */
export function HexChooser({ campaign, hexes, suggested, onPick, children }: Props): ReactElement {
  const currentCampaign = useCampaign()
  const isPresenting = use(PresentationContext)
  const usesMainMap =
    useMasterUiState((state) => state.screen === 'map') && campaign === currentCampaign && !isPresenting
  const options = useMemo(
    () =>
      getHexChoices(
        campaign,
        hexes.map((hex) => getHex(campaign, hex)),
      ),
    [campaign, hexes],
  )
  const overlay = useMemo((): Overlay => ({ highlights: [{ hexes, tone: 'pick' }], lit: hexes }), [hexes])
  const suggestedHex = suggested ?? (hexes.length === 1 ? hexes[0] : null)

  const pickHex = useEffectEvent(onPick)
  useEffect(() => {
    if (!usesMainMap) return
    const hexPick = { hexes, onPick: (hex: HexId) => pickHex(hex) }
    useMasterUiState.setState({ hexPick })
    return () => useMasterUiState.setState((state) => (state.hexPick === hexPick ? { hexPick: null } : state))
  }, [usesMainMap, hexes])

  const controls = (
    <Stack gap={10}>
      {isPresenting ? (
        <MutedText small>Click a lit hex.</MutedText>
      ) : (
        <ComboBox
          label="Click a lit hex, or find it here"
          placeholder={`${formatCount(hexes.length, 'hex', 'hexes')} to choose from`}
          options={options}
          value={null}
          onChange={onPick}
        />
      )}
      {(suggestedHex || children) && (
        <Row wrap>
          {suggestedHex && (
            <Button data-first onPress={() => onPick(suggestedHex)}>
              Choose {formatHexTitle(campaign, getHex(campaign, suggestedHex))}
            </Button>
          )}
          {children}
        </Row>
      )}
    </Stack>
  )
  if (usesMainMap) return controls
  return (
    <div className={styles.withMap}>
      {controls}
      <HexPickerMap campaign={campaign} label="Hexes to choose from" overlay={overlay} onPick={onPick} />
    </div>
  )
}
