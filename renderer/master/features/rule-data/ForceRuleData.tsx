import { Dices } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { CustomRequisition } from '@shared/model/rule-data'
import type { PlayerId } from '@shared/model/schemas'
import { createModifierLine } from '@shared/rules/rule-data/battle-modifiers'
import { getPlayerUnits, hasCodex } from '@shared/rules/rule-data/conditions'
import { getTriggeredTables } from '@shared/rules/rule-data/custom-tables'
import { formatRuleText } from '@shared/rules/rule-data/effect-format'
import { formatPrice } from '@shared/rules/rule-data/prices'
import { createUpgradeLines, getOfferedRequisitions } from '@shared/rules/rule-data/purchases'
import { sortByOrder } from '@shared/util/collections'
import { Button } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Grid, Row, Section } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { FactList, MutedText } from '@renderer/ui/Text'
import { CommandButton } from '../../common/commands'
import { useCampaign } from '../../state/store'
import { ValidatedCommandDialog } from '../forces/crusade/ValidationMessage'

interface PurchaseProps {
  player: PlayerId
  requisition: CustomRequisition
}

function PurchaseButton({ player, requisition }: PurchaseProps): ReactElement {
  const campaign = useCampaign()
  const [isOpen, setIsOpen] = useState(false)
  const [unit, setUnit] = useState<string | null>(null)
  const { id, name, keyword, cost } = requisition
  const command = { type: 'purchaseRequisition', requisition: id, player } as const
  const price = formatPrice(campaign, cost)
  const buttonProps = { size: 'small', 'aria-label': `Buy · ${price}: ${name}`, children: `Buy · ${price}` } as const
  if (requisition.scope === 'force') return <CommandButton {...buttonProps} command={command} />
  const units = getPlayerUnits(campaign, player, keyword)
  const selectedUnit = unit ?? units[0]?.id
  return (
    <>
      <Button
        {...buttonProps}
        disabledReason={units.length > 0 ? null : 'The force has no unit that can take it.'}
        onPress={() => setIsOpen(true)}
      />
      {isOpen && (
        <ValidatedCommandDialog
          title={name}
          confirm={`Buy · ${price}`}
          command={{ ...command, unit: selectedUnit }}
          onClose={() => setIsOpen(false)}
        >
          <MutedText>{formatRuleText(campaign, requisition)}</MutedText>
          <Select
            label="Unit"
            autoFocus
            options={units.map((option) => ({ id: option.id, label: option.name }))}
            value={selectedUnit ?? null}
            onChange={setUnit}
          />
        </ValidatedCommandDialog>
      )}
    </>
  )
}

/** What `player` can buy or roll on under the campaign's own rules, and what they have gained. Empty if it has none. */
export function ForceRuleData({ player }: { player: PlayerId }): ReactElement {
  const campaign = useCampaign()
  const requisitions = getOfferedRequisitions(campaign, player)
  const tables = getTriggeredTables(campaign, 'request').filter(({ codex }) => hasCodex(campaign, player, codex))
  const upgradeLines = createUpgradeLines(campaign, player)
  const modifierLines = sortByOrder(campaign.battleModifiers)
    .filter((modifier) => modifier.player === player)
    .map(createModifierLine)
  return (
    <>
      {requisitions.length > 0 && (
        <Section title="Campaign requisitions">
          <Grid min={360} gap={4}>
            {requisitions.map((requisition) => (
              <ListItem
                key={requisition.id}
                title={requisition.name}
                detail={formatRuleText(campaign, requisition)}
                actions={<PurchaseButton player={player} requisition={requisition} />}
              />
            ))}
          </Grid>
        </Section>
      )}
      {tables.length > 0 && (
        <Row wrap>
          {tables.map(({ id, name }) => (
            <CommandButton key={id} icon={Dices} command={{ type: 'rollOnTable', table: id, player }}>
              Roll on {name}
            </CommandButton>
          ))}
        </Row>
      )}
      {upgradeLines.length > 0 && (
        <Section title="Upgrades">
          <FactList lines={upgradeLines} />
        </Section>
      )}
      {modifierLines.length > 0 && (
        <Section title="In the next battle">
          <FactList lines={modifierLines} />
        </Section>
      )}
    </>
  )
}
