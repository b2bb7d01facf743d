import { useMemo, type ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { sortByOrder } from '@shared/util/collections'
import { formatNumber, formatCount } from '@shared/util/text-format'
import { NO_FILTER } from '@shared/history/timeline'
import { Button } from '@renderer/ui/Button'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Emblem } from '@renderer/ui/Emblem'
import { Row, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { useHistory } from '../../state/store'
import { getHexChoices, NONE_ID, parseOptionalId } from '../../common/choices'
import { useHistoryFilter } from './filter'
import styles from './history.module.css'
import { getTurnRange } from '@shared/model/first-turn'

export function HistoryFilters({ matchCount }: { matchCount: number }): ReactElement {
  const { campaign, entries } = useHistory()
  const { text, turn, player, hex } = useHistoryFilter()
  const setFilter = useHistoryFilter.setState
  const turns = getTurnRange(campaign, campaign.turn).map((turn) => ({ id: String(turn), label: `Turn ${turn}` }))
  const players = sortByOrder(campaign.players).map((candidate) => ({
    id: candidate.id,
    label: candidate.name,
    icon: <Emblem player={candidate} size={18} />,
  }))
  const hexes = useMemo(
    () => [{ id: NONE_ID, label: 'Any hex' }, ...getHexChoices(campaign, campaign.map.hexes)],
    [campaign],
  )
  const filtered = text !== '' || turn !== null || player !== null || hex !== null
  const totalText = formatCount(entries.length, 'entry', 'entries')
  return (
    <Stack gap={6} className={styles.filters}>
      <TextField
        type="search"
        label="Search the history"
        hideLabel
        placeholder={hasMap(campaign) ? 'Search names, hexes, rolls…' : 'Search names, units, rolls…'}
        value={text}
        onChange={(text) => setFilter({ text })}
      />
      <div className={styles.filterRow}>
        <Select
          label="Turn"
          hideLabel
          options={[{ id: NONE_ID, label: 'Any turn' }, ...turns]}
          value={String(turn ?? NONE_ID)}
          onChange={(id) => setFilter({ turn: id === NONE_ID ? null : Number(id) })}
        />
        <Select
          label="Player"
          hideLabel
          options={[{ id: NONE_ID, label: 'Any player' }, ...players]}
          value={player ?? NONE_ID}
          onChange={(id) => setFilter({ player: parseOptionalId(id) })}
        />
        {hasMap(campaign) && (
          <ComboBox
            label="Hex"
            hideLabel
            placeholder="Any hex"
            options={hexes}
            value={hex}
            onChange={(id) => setFilter({ hex: parseOptionalId(id) })}
          />
        )}
      </div>
      <Row spread style={{ minHeight: 28 }}>
        <div role="status">
          <MutedText small>
            {filtered ? `${formatNumber(matchCount)} of ${totalText}` : totalText}, newest first
          </MutedText>
        </div>
        {filtered && (
          <Button size="small" variant="quiet" onPress={() => setFilter(NO_FILTER)}>
            Clear filters
          </Button>
        )}
      </Row>
    </Stack>
  )
}
