import type { ReactElement } from 'react'
import { getOpeningPoints, getOpeningRecord, usesOpeningPoints } from '@shared/formats/opening-figures/commands'
import type { Command } from '@shared/game/commands'
import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { getActivePlayers } from '@shared/model/players'
import { getTeams, hasTeams } from '@shared/model/teams'
import { MAX_TRACKER_VALUE } from '@shared/model/trackers'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { getForce, getRemainingSupply, getSupplyLimit } from '@shared/rules/crusade/units'
import { getScoring } from '@shared/rules/scoring/score'
import { formatCount } from '@shared/util/text-format'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { Table } from '@renderer/ui/Text'
import { NumberField } from '@renderer/ui/TextField'
import { dispatchCommands, useCampaign } from '../../state/store'
import styles from './opening-figures.module.css'

interface Cell {
  heading: string
  value: number
  min?: number
  max?: number
  error?: string | null
  createCommand(value: number): Command
}

const RECORD_HEADINGS = [
  ['wins', 'Wins'],
  ['draws', 'Draws'],
  ['losses', 'Losses'],
] as const

function getPointsCell(campaign: Campaign, id: string): Cell {
  return {
    heading: 'Points',
    value: getOpeningPoints(campaign, id),
    min: -MAX_TRACKER_VALUE,
    max: MAX_TRACKER_VALUE,
    createCommand: (points) => ({ type: 'setOpeningFigures', scores: { [id]: points } }),
  }
}

function getForceCells(campaign: Campaign, id: string): Cell[] {
  const force = getForce(campaign, id)
  const excessPoints = -getRemainingSupply(campaign, force)
  return [
    {
      heading: 'RP',
      value: getRequisitionPoints(campaign, force),
      max: campaign.settings.requisitionCap,
      createCommand: (requisitionPoints) => ({ type: 'setOpeningForce', force: id, requisitionPoints }),
    },
    {
      heading: 'Supply Limit',
      value: getSupplyLimit(campaign, force),
      error: excessPoints > 0 ? `${formatCount(excessPoints, 'point')} over` : null,
      createCommand: (supplyLimit) => ({ type: 'setOpeningForce', force: id, supplyLimit }),
    },
  ]
}

function getPlayerCells(campaign: Campaign, id: string): Cell[] {
  const record = getOpeningRecord(campaign, id)
  return [
    ...(hasCrusadeForces(campaign) ? getForceCells(campaign, id) : []),
    ...RECORD_HEADINGS.map(([key, heading]): Cell => ({
      heading,
      value: record[key],
      max: 9999,
      createCommand: (count) => ({ type: 'setOpeningFigures', records: { [id]: { ...record, [key]: count } } }),
    })),
    ...(usesOpeningPoints(campaign) ? [getPointsCell(campaign, id)] : []),
  ]
}

interface GridProps {
  heading: string
  rows: { owner: Parameters<typeof PlayerBadge>[0]['player'] & { id: string; name: string }; cells: Cell[] }[]
}

function FigureGrid({ heading: ownerHeading, rows }: GridProps): ReactElement {
  return (
    <Table label={`Opening figures of each ${ownerHeading.toLowerCase()}`}>
      <thead>
        <tr>
          <th>{ownerHeading}</th>
          {rows[0]?.cells.map(({ heading }) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ owner, cells }) => (
          <tr key={owner.id}>
            <th scope="row">
              <PlayerBadge player={owner} />
            </th>
            {cells.map(({ heading, createCommand, ...field }) => (
              <td key={heading}>
                <NumberField
                  {...field}
                  label={`${heading} of ${owner.name}`}
                  hideLabel
                  className={styles.number}
                  onCommit={(value) => dispatchCommands(createCommand(value))}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  )
}

export function PlayerGrid(): ReactElement {
  const campaign = useCampaign()
  const { hexes, hexTiming } = getScoring(campaign)
  const hasTeamPoints = hasTeams(campaign) && hexes !== 'none' && hexTiming !== 'current'
  return (
    <>
      <FigureGrid
        heading="Player"
        rows={getActivePlayers(campaign)
          .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
          .map((owner) => ({ owner, cells: getPlayerCells(campaign, owner.id) }))}
      />
      {hasTeamPoints && (
        <FigureGrid
          heading="Team"
          rows={getTeams(campaign).map((owner) => ({ owner, cells: [getPointsCell(campaign, owner.id)] }))}
        />
      )}
    </>
  )
}
