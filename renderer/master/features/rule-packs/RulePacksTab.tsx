import { ClipboardPaste, Download, Plus, Trash2, Upload } from 'lucide-react'
import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react'
import { STARTER_PACK } from '@shared/content/starter-pack'
import { formatExcerpt } from '@shared/formats/input/text'
import { MAX_CHOSEN_AGENDAS } from '@shared/model/agendas'
import { findByName, type BattleListKey, type Blessing } from '@shared/model/battle-lists'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { PACK_KIND_TITLES, type RulePackInput } from '@shared/model/rule-pack'
import type { RuleData } from '@shared/model/rule-data'
import { sortByOrder } from '@shared/util/collections'
import { Button, IconButton } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Card, Screen, Section } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { Callout } from '@renderer/ui/Text'
import { NumberField } from '@renderer/ui/TextField'
import { CommandButton } from '../../common/commands'
import { createRandomId } from '../../state/ids'
import { dispatchCommands, useCampaign } from '../../state/store'
import type { EntryDialogProps } from '../rule-data/entry-fields'
import { AgendaDialog, BlessingDialog, MissionDialog } from './ListEntryDialogs'
import { ExportPackDialog, ImportPackDialog, PasteListDialog } from './PackDialogs'

const MAX_DETAIL_LENGTH = 100

interface CardProps {
  list: BattleListKey
  detail: string
  addLabel: string
  EntryDialog: ComponentType<EntryDialogProps>
  children?: ReactNode
}

function ListCard({ list, detail, addLabel, EntryDialog, children }: CardProps): ReactElement {
  const entries = sortByOrder<Blessing>(useCampaign().ruleData[list])
  const [editedId, setEditedId] = useState<string | null>(null)
  const [isPasting, setIsPasting] = useState(false)
  function removeEntry({ id, name }: Blessing): void {
    if (dispatchCommands({ type: 'removeBattleListEntry', list, entry: id }))
      showNotice(`${name} is removed. Undo brings it back.`)
  }
  const actions = (
    <>
      <Button icon={ClipboardPaste} size="small" onPress={() => setIsPasting(true)}>
        Paste a list
      </Button>
      <Button icon={Plus} size="small" onPress={() => setEditedId(createRandomId())}>
        {addLabel}
      </Button>
    </>
  )
  return (
    <Card role="group" aria-label={PACK_KIND_TITLES[list]}>
      <Section title={PACK_KIND_TITLES[list]} detail={detail} actions={actions} />
      {entries.length > 0 && children}
      {entries.map((entry) => (
        <ListItem
          key={entry.id}
          title={entry.name}
          detail={formatExcerpt(entry.text, MAX_DETAIL_LENGTH)}
          onPress={() => setEditedId(entry.id)}
          actions={<IconButton icon={Trash2} label={`Remove ${entry.name}`} onPress={() => removeEntry(entry)} />}
        />
      ))}
      {editedId !== null && <EntryDialog id={editedId} onClose={() => setEditedId(null)} />}
      {isPasting && <PasteListDialog list={list} onClose={() => setIsPasting(false)} />}
    </Card>
  )
}

/** The starter pack without the entries that would replace one of the campaign's, since it has no preview. */
function getMissingStarterEntries(ruleData: RuleData): RulePackInput {
  const filterMissing = <Entry extends { id: string; name: string }>(
    list: BattleListKey,
    entries: Entry[] = [],
  ): Entry[] => entries.filter(({ id, name }) => !ruleData[list][id] && !findByName<Blessing>(ruleData[list], name))
  return {
    name: STARTER_PACK.name,
    missions: filterMissing('missions', STARTER_PACK.missions),
    agendas: filterMissing('agendas', STARTER_PACK.agendas),
    blessings: filterMissing('blessings', STARTER_PACK.blessings),
  }
}

export function RulePacksTab(): ReactElement {
  const campaign = useCampaign()
  const [openDialog, setOpenDialog] = useState<'import' | 'export' | null>(null)
  const starterPack = getMissingStarterEntries(campaign.ruleData)
  const actions = (
    <>
      <Button icon={Upload} onPress={() => setOpenDialog('import')}>
        Import a pack…
      </Button>
      <Button icon={Download} onPress={() => setOpenDialog('export')}>
        Export a pack…
      </Button>
    </>
  )
  return (
    <Screen
      narrow
      title="Missions and packs"
      detail="A change applies from now on. Played games stay as they were."
      actions={actions}
    >
      {(starterPack.missions?.length ?? 0) > 0 && (
        <Callout
          action={
            <CommandButton command={{ type: 'importRulePack', pack: starterPack }}>Add the starter pack</CommandButton>
          }
        >
          {STARTER_PACK.description}
        </Callout>
      )}
      <ListCard
        list="missions"
        detail="Picked or rolled on a battle’s brief."
        addLabel="Add a mission"
        EntryDialog={MissionDialog}
      />
      {hasCrusadeForces(campaign) && (
        <>
          <ListCard
            list="agendas"
            detail="Chosen at muster, tallied by unit, and paid out with the result."
            addLabel="Add an agenda"
            EntryDialog={AgendaDialog}
          >
            <NumberField
              label="Agendas that each player chooses"
              max={MAX_CHOSEN_AGENDAS}
              value={campaign.settings.agendasPerBattle}
              onCommit={(value) => dispatchCommands({ type: 'setSetting', key: 'agendasPerBattle', value })}
            />
          </ListCard>
          <ListCard
            list="blessings"
            detail="Picked at muster by the side with fewer Crusade points."
            addLabel="Add a Blessing"
            EntryDialog={BlessingDialog}
          />
        </>
      )}
      {openDialog === 'import' && <ImportPackDialog onClose={() => setOpenDialog(null)} />}
      {openDialog === 'export' && <ExportPackDialog onClose={() => setOpenDialog(null)} />}
    </Screen>
  )
}
