import type { ReactElement } from 'react'
import type { CommandOf } from '@shared/game/commands'
import type { Campaign } from '@shared/model/campaign'
import { hasArmies, hasCrusadeForces } from '@shared/model/capabilities'
import { getActivePlayers, getPlayer } from '@shared/model/players'
import { optionalDateSchema, type PlayerId } from '@shared/model/schemas'
import { findPlayerTeam } from '@shared/model/teams'
import type { CountsFor } from '@shared/model/turn'
import { getCountsForKeys } from '@shared/rules/battles/extra-games'
import { usesSites } from '@shared/rules/battles/sites'
import { formatList } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Emblem } from '@renderer/ui/Emblem'
import { Grid, Row, Section, Stack } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { MutedText } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { getHexChoices, NONE_ID, parseOptionalId } from '../../common/choices'
import styles from './battles.module.css'
import { SiteField } from './SiteField'

export type ExtraGameCommand = CommandOf<'addExtraGame'>

interface Props {
  /** A past state during a correction. */
  campaign: Campaign
  value: ExtraGameCommand
  onChange(value: ExtraGameCommand): void
}

function getCountsForTexts(campaign: Campaign): Record<keyof CountsFor, { label: string; hint: string }> {
  return {
    forces: { label: 'The forces', hint: hasCrusadeForces(campaign) ? 'XP, RP and scars' : 'Injuries and advances' },
    score: { label: 'The score', hint: 'Standings and records' },
    map: { label: 'The map', hint: hasArmies(campaign) ? 'A wager and supply bonuses' : 'Territory' },
  }
}

/** A press adds a player as a new side, or removes them. With three or more sides, one can join another. */
function SidesPicker({ campaign, value, onChange }: Props): ReactElement {
  const { sides } = value
  const setSides = (next: PlayerId[][]): void => onChange({ ...value, sides: next.filter((side) => side.length > 0) })
  const formatSide = (side: PlayerId[]): string => formatList(side.map((id) => getPlayer(campaign, id).name))
  const isPlaying = (player: PlayerId): boolean => sides.flat().includes(player)
  const togglePlayer = (player: PlayerId): void =>
    setSides(isPlaying(player) ? sides.map((side) => side.filter((id) => id !== player)) : [...sides, [player]])
  const mergeActions = sides.flatMap((side, index) =>
    sides.slice(index + 1).map((later) => ({
      label: `${formatSide(side)} with ${formatSide(later)}`,
      onAction: () => setSides(sides.with(index, [...side, ...later]).filter((other) => other !== later)),
    })),
  )
  const getTeamOrder = (player: PlayerId): number => findPlayerTeam(campaign, player)?.order ?? 0
  const players = getActivePlayers(campaign).toSorted(
    (a, b) => getTeamOrder(a.id) - getTeamOrder(b.id) || a.name.localeCompare(b.name, 'en', { numeric: true }),
  )
  return (
    <Section title="Who played" level={3}>
      <div className={styles.playerPicker}>
        {players.map((player) => (
          <Button key={player.id} pressed={isPlaying(player.id)} onPress={() => togglePlayer(player.id)}>
            <Emblem player={player} size={18} />
            <span>{player.name}</span>
          </Button>
        ))}
      </div>
      <Row spread className={styles.matchup}>
        <div role="status">
          {sides.length > 1 ? sides.map(formatSide).join(' v ') : <MutedText>Pick two or more players.</MutedText>}
        </div>
        {sides.length > 2 && (
          <Menu label="Put on one side" items={mergeActions} trigger={<Button size="small">Put on one side</Button>} />
        )}
      </Row>
    </Section>
  )
}

export function ExtraGameFields(props: Props): ReactElement {
  const { campaign, value, onChange } = props
  const { countsFor } = value
  const texts = getCountsForTexts(campaign)
  const wagerHexes = campaign.map.hexes.filter(
    ({ locked, owner }) => !locked && (owner === null || value.sides.some(([lead]) => lead === owner)),
  )
  function setCountsFor(key: keyof CountsFor, isCounted: boolean): void {
    const next = { ...countsFor, [key]: isCounted }
    onChange({ ...value, countsFor: next, ...(!next.map && { wager: null, site: null }) })
  }
  return (
    <Stack gap={16}>
      <SidesPicker {...props} />
      <Grid min={150}>
        <TextField
          label="Played on"
          type="date"
          schema={optionalDateSchema}
          value={value.date ?? ''}
          onChange={(date) => onChange({ ...value, date: date || null })}
        />
        <NumberField
          label="Points a side"
          step={250}
          value={value.points ?? null}
          onChange={(points) => onChange({ ...value, points })}
        />
        {countsFor.map && usesSites(campaign) && (
          <SiteField campaign={campaign} value={value.site ?? null} onChange={(site) => onChange({ ...value, site })} />
        )}
        {countsFor.map && hasArmies(campaign) && (
          <ComboBox
            label="Wager"
            options={[{ id: NONE_ID, label: 'No wager' }, ...getHexChoices(campaign, wagerHexes)]}
            value={value.wager ?? NONE_ID}
            onChange={(id) => onChange({ ...value, wager: parseOptionalId(id) })}
          />
        )}
      </Grid>
      <Section title="It counts for" level={3}>
        <Grid min={150}>
          {getCountsForKeys(campaign).map((key) => (
            <Checkbox
              key={key}
              {...texts[key]}
              value={countsFor[key]}
              onChange={(isCounted) => setCountsFor(key, isCounted)}
            />
          ))}
        </Grid>
      </Section>
    </Stack>
  )
}
