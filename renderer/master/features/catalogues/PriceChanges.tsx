import { Gavel } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import type { CatalogueSet } from '@shared/formats/catalogue/catalogue'
import { createRepriceCommands, findPriceChanges } from '@shared/formats/catalogue/reprice'
import { createDecree } from '@shared/game/commands'
import { getPlayerName } from '@shared/model/players'
import { formatCount, formatNumber, formatSignedNumber } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Row, Section } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { Callout, Table } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import { useCommandError } from '../../common/commands'
import { dispatchCommands, useCampaign } from '../../state/store'

/** Lists the units whose points differ from those in `set`, and reprices the ticked ones as one undo step. */
export function PriceChanges({ set }: { set: CatalogueSet }): ReactElement | null {
  const campaign = useCampaign()
  const changes = useMemo(() => findPriceChanges(set, campaign), [set, campaign])
  const [excludedIds, setExcludedIds] = useState<string[]>([])
  const commands = createRepriceCommands(changes.filter(({ unit }) => !excludedIds.includes(unit.id)))
  const commandError = useCommandError(commands.length > 0 ? commands : null)
  if (changes.length === 0) return null

  function repriceUnits(): void {
    const batch = commandError
      ? commands.map((command) => createDecree(`New points from ${set.name}`, command))
      : commands
    if (dispatchCommands(batch, 'repricing units'))
      showNotice(`${formatCount(commands.length, 'unit')} repriced.`, 'good')
  }

  return (
    <Section title="Changed points" detail="The catalogue’s price includes any Enhancement, but no paid wargear.">
      <Table label="Changed points">
        <thead>
          <tr>
            <th>Unit</th>
            <th>Force</th>
            <th>Now</th>
            <th>Catalogue</th>
            <th>Change</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ forceId, unit, oldPoints, newPoints }) => (
            <tr key={unit.id}>
              <td>
                <Checkbox
                  label={unit.name}
                  value={!excludedIds.includes(unit.id)}
                  onChange={(isIncluded) =>
                    setExcludedIds(isIncluded ? excludedIds.filter((id) => id !== unit.id) : [...excludedIds, unit.id])
                  }
                />
              </td>
              <td>{getPlayerName(campaign, forceId)}</td>
              <td>{formatNumber(oldPoints)}</td>
              <td>{formatNumber(newPoints)}</td>
              <td>{formatSignedNumber(newPoints - oldPoints)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {commandError && <Callout tone="accent">{commandError} Untick a unit, or reprice by decree.</Callout>}
      <Row>
        <Button
          variant="primary"
          icon={commandError ? Gavel : undefined}
          disabledReason={commands.length > 0 ? null : 'Tick a unit.'}
          onPress={repriceUnits}
        >
          Reprice {formatCount(commands.length, 'unit')}
          {commandError && ' by decree'}
        </Button>
      </Row>
    </Section>
  )
}
