import { Plus, Trash2 } from 'lucide-react'
import { useState, type ComponentType, type ReactElement } from 'react'
import type { CommandOf } from '@shared/game/commands'
import { hasMap } from '@shared/model/capabilities'
import { formatBuildingRules, formatRuleEffects } from '@shared/rules/rule-data/effect-format'
import { formatPrice } from '@shared/rules/rule-data/prices'
import { sortByOrder } from '@shared/util/collections'
import { Button, IconButton } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Card, Screen, Section } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { createRandomId } from '../../state/ids'
import { dispatchCommands, useCampaign } from '../../state/store'
import type { EntryDialogProps } from './entry-fields'
import { BuildingDialog, IncomeDialog, RequisitionDialog } from './EntryDialogs'
import { TableDialog, TRIGGERS } from './TableDialog'

interface CardProps<Entry> {
  kind: CommandOf<'removeRuleEntry'>['kind']
  title: string
  detail: string
  addLabel: string
  entries: Record<string, Entry>
  getFacts(entry: Entry): (string | undefined)[]
  EntryDialog: ComponentType<EntryDialogProps>
}

function EntryCard<Entry extends { id: string; order: number; name: string }>(props: CardProps<Entry>): ReactElement {
  const { kind, title, detail, addLabel, entries, getFacts, EntryDialog } = props
  const [editedId, setEditedId] = useState<string | null>(null)
  function removeEntry({ id, name }: Entry): void {
    if (dispatchCommands({ type: 'removeRuleEntry', kind, id })) showNotice(`${name} is removed. Undo brings it back.`)
  }
  const addButton = (
    <Button icon={Plus} size="small" onPress={() => setEditedId(createRandomId())}>
      {addLabel}
    </Button>
  )
  return (
    <Card>
      <Section title={title} detail={detail} actions={addButton} />
      {sortByOrder(entries).map((entry) => (
        <ListItem
          key={entry.id}
          title={entry.name}
          detail={getFacts(entry).filter(Boolean).join(' · ')}
          onPress={() => setEditedId(entry.id)}
          actions={<IconButton icon={Trash2} label={`Remove ${entry.name}`} onPress={() => removeEntry(entry)} />}
        />
      ))}
      {editedId !== null && <EntryDialog id={editedId} onClose={() => setEditedId(null)} />}
    </Card>
  )
}

export function RuleDataTab(): ReactElement {
  const campaign = useCampaign()
  const { tables, requisitions, buildings, incomes } = campaign.ruleData
  return (
    <Screen narrow title="Tables and purchases" detail="Your campaign’s own rules. A change applies from now on.">
      <EntryCard
        kind="tables"
        title="Tables"
        detail="Rolled after a battle, at a new rank, at the start of a turn or when asked for."
        addLabel="Add a table"
        entries={tables}
        getFacts={({ dice, trigger, codex, keyword }) => [
          dice,
          TRIGGERS.find(({ id }) => id === trigger)?.label,
          codex,
          keyword,
        ]}
        EntryDialog={TableDialog}
      />
      <EntryCard
        kind="requisitions"
        title="Requisitions and upgrades"
        detail="Bought on a force’s page."
        addLabel="Add a requisition"
        entries={requisitions}
        getFacts={({ cost, codex, keyword, effects }) => [
          formatPrice(campaign, cost),
          codex,
          keyword,
          formatRuleEffects(campaign, effects, 'master'),
        ]}
        EntryDialog={RequisitionDialog}
      />
      {hasMap(campaign) && (
        <>
          <EntryCard
            kind="buildings"
            title="Buildings"
            detail="A hex can have one, which changes hands with it."
            addLabel="Add a building"
            entries={buildings}
            getFacts={(building) => [formatPrice(campaign, building.cost), formatBuildingRules(campaign, building)]}
            EntryDialog={BuildingDialog}
          />
          <EntryCard
            kind="incomes"
            title="Income from hexes"
            detail="Paid at the start of each turn."
            addLabel="Add an income"
            entries={incomes}
            getFacts={({ gain, hexType, building }) => [
              `${formatPrice(campaign, gain)} for each hex`,
              campaign.map.hexTypes[hexType ?? '']?.name,
              buildings[building ?? '']?.name,
            ]}
            EntryDialog={IncomeDialog}
          />
        </>
      )}
    </Screen>
  )
}
