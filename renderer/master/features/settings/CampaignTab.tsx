import type { ReactElement } from 'react'
import { hasArmies, hasClassicForces } from '@shared/model/capabilities'
import { getCurrentTurnRecord } from '@shared/model/players'
import { findPreset } from '@shared/game/presets'
import { dateSchema, nameSchema } from '@shared/model/schemas'
import { getTurnDates, formatDay, formatGameNights, formatOrdersDueTime } from '@shared/rules/turn/calendar'
import { Grid, Screen, Section } from '@renderer/ui/Layout'
import { Table, Tag } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { PrivateNote } from '../inspector/PrivateNote'
import { dispatchCommands, useCampaign } from '../../state/store'
import styles from './settings.module.css'
import { LogoSection } from './LogoSection'
import { findAct } from '@shared/model/acts'
import type { Campaign } from '@shared/model/campaign'
import { getFirstTurn, getTurnRange } from '@shared/model/first-turn'
import { CORUSIL_SWITCH_KEYS } from '@shared/model/settings/switches'

function getCalendarCells(campaign: Campaign, turn: number): [heading: string, text: string | null | undefined][] {
  const dates = getTurnDates(campaign, turn)
  const usesArmies = hasArmies(campaign)
  const scenarios = campaign.scenarios.filter(({ afterTurn }) => afterTurn === turn).map(({ name }) => name)
  return [
    ['Act', findAct(campaign, turn)?.name],
    ['Starts', formatDay(dates.start, 'with year')],
    [`Orders by ${formatOrdersDueTime(campaign)}`, usesArmies ? formatDay(dates.ordersDue) : null],
    ['Challenges by', usesArmies ? formatDay(dates.challengesEnd) : null],
    ['Game night', formatGameNights(dates)],
    ['Results by', dates.battlesEnd && formatDay(dates.battlesEnd)],
    ['Special scenario', dates.special && `${formatDay(dates.special)}: ${scenarios.join(', ')}`],
  ]
}

function CalendarTable(): ReactElement {
  const campaign = useCampaign()
  const turnCount = Math.max(campaign.turn, campaign.settings.turns)
  const rows = getTurnRange(campaign, turnCount).map((turn) => new Map(getCalendarCells(campaign, turn)))
  const firstTurn = getFirstTurn(campaign)
  const headings = [...(rows[0]?.keys() ?? [])].filter((heading) => rows.some((cells) => cells.get(heading)))
  return (
    <Table label="Calendar">
      <thead>
        <tr>
          {['Turn', ...headings].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, index) => (
          <tr key={index}>
            <th scope="row">
              {firstTurn + index} {firstTurn + index === campaign.turn && <Tag tone="accent">Now</Tag>}
            </th>
            {headings.map((heading) => (
              <td key={heading} className={styles.calendarCell}>
                {cells.get(heading)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  )
}

export function CampaignTab(): ReactElement {
  const campaign = useCampaign()
  // A preset's summary describes its optional rules, so it is wrong once they are off.
  const preset =
    hasClassicForces(campaign) || CORUSIL_SWITCH_KEYS.some((key) => campaign.settings[key])
      ? findPreset(campaign)
      : undefined
  return (
    <Screen title="Campaign" detail={preset && `${preset.name}. ${preset.summary}`}>
      <Grid gap={20}>
        <TextField
          label="Campaign name"
          value={campaign.name}
          schema={nameSchema}
          onCommit={(name) => dispatchCommands({ type: 'renameCampaign', name })}
        />
        <TextField
          label={`Turn ${campaign.turn} starts in the week of`}
          hint="Later turns move with it, as after a holiday."
          type="date"
          value={getCurrentTurnRecord(campaign).start}
          schema={dateSchema}
          onCommit={(start) => dispatchCommands({ type: 'setTurnStart', start })}
        />
      </Grid>
      <LogoSection />
      <PrivateNote about="campaign" />
      <Section
        title="Calendar"
        detail="Dates are advice: you move the phases on. The turns, game night, deadlines and acts are under House rules."
      >
        <CalendarTable />
      </Section>
    </Screen>
  )
}
