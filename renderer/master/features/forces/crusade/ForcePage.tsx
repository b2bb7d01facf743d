import { BookOpen, Gavel, PackagePlus, SlidersHorizontal } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { getPlayer } from '@shared/model/players'
import { findOpenPrompt } from '@shared/game/ruleset'
import { labelSchema } from '@shared/model/schemas'
import { isBetweenGames } from '@shared/rules/crusade/games'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { getRequisitionPrice } from '@shared/rules/crusade/requisition-costs'
import type { CrusadeForce } from '@shared/model/crusade'
import { getSupplyLimit } from '@shared/rules/crusade/units'
import { Emblem } from '@renderer/ui/Emblem'
import { Screen } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { Callout } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { DecreeDialog } from '../../decrees/DecreeDialog'
import { ImportRosterButton } from '../../imports/ImportRoster'
import { PromptFrame } from '../../prompts/PromptFrame'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { CommandButton } from '../../../common/commands'
import { ForceStatistics } from './ForceStats'
import styles from './forces.module.css'
import { ValidatedCommandDialog } from './ValidationMessage'
import { CrusadeUnitList } from './Units'
import { PlayerTrackers } from '../../scoring/PlayerTrackers'
import { LoreDialog, LoreText } from '../Lore'
import { ForceRuleData } from '../../rule-data/ForceRuleData'

interface DialogProps {
  force: CrusadeForce
  onClose(): void
}

function SupplyDialog({ force, onClose }: DialogProps): ReactElement {
  const [limit, setLimit] = useState(getSupplyLimit(useCampaign(), force))
  const dialog = {
    title: 'Set the Supply Limit',
    command: { type: 'setSupplyLimit', force: force.id, limit } as const,
    onClose,
  }
  const field = <NumberField label="Supply Limit" autoFocus step={100} value={limit} onChange={setLimit} />
  if (force.battles > 0) return <DecreeDialog {...dialog}>{field}</DecreeDialog>
  return (
    <ValidatedCommandDialog {...dialog} confirm="Set the limit">
      {field}
    </ValidatedCommandDialog>
  )
}

function RequisitionPointsDialog({ force, onClose }: DialogProps): ReactElement {
  const campaign = useCampaign()
  const [requisitionPoints, setRequisitionPoints] = useState(getRequisitionPoints(campaign, force))
  return (
    <DecreeDialog
      title="Set requisition points"
      command={{ type: 'setRequisitionPoints', force: force.id, requisitionPoints }}
      onClose={onClose}
    >
      <NumberField
        label="Requisition points"
        autoFocus
        max={campaign.settings.requisitionCap}
        value={requisitionPoints}
        onChange={setRequisitionPoints}
      />
    </DecreeDialog>
  )
}

export function ForcePage({ force }: { force: CrusadeForce }): ReactElement {
  const campaign = useCampaign()
  const player = getPlayer(campaign, force.id)
  const [open, setOpen] = useState<'lore' | 'supply' | 'points' | null>(null)
  const frame = useRef<HTMLDivElement>(null)
  const pendingPromptId = findOpenPrompt(campaign, force.id)?.prompt.id
  // A unit card can open a prompt, and its closing dialog first restores focus to that card.
  useEffect(() => {
    if (pendingPromptId)
      requestAnimationFrame(() => requestAnimationFrame(() => frame.current?.scrollIntoView({ block: 'nearest' })))
  }, [pendingPromptId])
  const closeDialog = (): void => setOpen(null)
  const actions = (
    <>
      {campaign.settings.usesIncreaseSupply && (
        <CommandButton
          icon={PackagePlus}
          command={{ type: 'increaseSupply', force: force.id }}
          tip={`${campaign.settings.supplyStep} more points of supply.`}
        >
          Increase Supply Limit · {getRequisitionPrice(campaign, 'supply', force).cost} RP
        </CommandButton>
      )}
      <ImportRosterButton force={force.id} />
      <Menu
        label={`More for ${player.name}`}
        items={[
          { label: 'Lore…', icon: BookOpen, onAction: () => setOpen('lore') },
          {
            label: 'Set the Supply Limit…',
            icon: force.battles > 0 ? Gavel : SlidersHorizontal,
            onAction: () => setOpen('supply'),
          },
          { label: 'Set requisition points…', icon: Gavel, onAction: () => setOpen('points') },
        ]}
      />
    </>
  )
  return (
    <Screen
      title={player.name}
      icon={<Emblem player={player} size={44} />}
      detail={[player.person, player.codex].filter(Boolean).join(' · ')}
      actions={actions}
    >
      <div ref={frame} className={styles.prompt}>
        <PromptFrame queue={force.id} />
      </div>
      {isBetweenGames(campaign, force.id) && (
        <Callout tone="accent">
          An escalation is still to be fought. Until then this force buys no requisitions.
        </Callout>
      )}
      <LoreText lore={force.lore} />
      <ForceStatistics force={force} />
      <PlayerTrackers player={player} />
      <ForceRuleData player={player.id} />
      {campaign.settings.standingTeams && !campaign.teamsCompete && (
        <TextField
          className={styles.backstory}
          label="Team"
          hint="A team has one of each Assassin."
          schema={labelSchema}
          value={campaign.teams[campaign.players[force.id]?.team ?? '']?.name ?? ''}
          onCommit={(team) => dispatchCommands({ type: 'setTeam', force: force.id, team })}
        />
      )}
      <CrusadeUnitList force={force} />
      {open === 'lore' && (
        <LoreDialog force={force.id} unit={null} name={player.name} lore={force.lore} onClose={closeDialog} />
      )}
      {open === 'supply' && <SupplyDialog force={force} onClose={closeDialog} />}
      {open === 'points' && <RequisitionPointsDialog force={force} onClose={closeDialog} />}
    </Screen>
  )
}
