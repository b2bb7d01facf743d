import { Sparkles } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { getPlayer } from '@shared/model/players'
import { getRowText } from '@shared/model/settings/definition'
import type { BattleId, PlayerId } from '@shared/model/schemas'
import { formatGameName, getLatestGameIndex } from '@shared/rules/crusade/games'
import { getEligibleGloryGivers } from '@shared/rules/crusade/preparations'
import { TABLE_RULES } from '@shared/rules/crusade/tables'
import { getBattle, getOpponents } from '@shared/rules/battles/battles'
import type { Battle } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import type { Choice } from '@renderer/ui/choice'
import { Emblem } from '@renderer/ui/Emblem'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { ValidatedCommandDialog } from '../../forces/crusade/ValidationMessage'
import { useTextDraft } from '../../../state/drafts'
import { useCampaign } from '../../../state/store'

const REWARDS = [
  { id: 'requisitionPoint', label: 'A requisition point' },
  { id: 'commandPoint', label: 'A command point' },
] as const

interface Props {
  battle: Battle
  /** The games in which a player still has an award available. */
  games: number[]
  onClose(): void
}

function GloryDialog({ battle, games, onClose }: Props): ReactElement {
  const campaign = useCampaign()
  const [game, setGame] = useState(
    () => games.find((index) => index >= getLatestGameIndex(campaign, battle)) ?? games[0] ?? 0,
  )
  const givers = getEligibleGloryGivers(campaign, battle, game)
  const [giver, setGiver] = useState<PlayerId | null>(null)
  const player = givers.find((id) => id === giver) ?? givers[0] ?? ''
  const [selectedRecipient, setSelectedRecipient] = useState<PlayerId | null>(null)
  const [reward, setReward] = useState<(typeof REWARDS)[number]['id']>('requisitionPoint')
  const reasonDraft = useTextDraft(`glory-reason/${battle.id}`)
  const { value: reason, setValue: setReason } = reasonDraft
  const opponents = getOpponents(battle, player)
  const to = opponents.find((id) => id === selectedRecipient) ?? opponents[0] ?? ''
  const createPlayerChoice = (id: PlayerId): Choice => {
    const choicePlayer = getPlayer(campaign, id)
    return { id, label: choicePlayer.name, icon: <Emblem player={choicePlayer} size={18} /> }
  }
  return (
    <ValidatedCommandDialog
      title="Moment of Glory"
      confirm="Give it"
      draft={reasonDraft}
      command={
        reason.trim()
          ? { type: 'momentOfGlory', battle: battle.id, game, player, to, reward, reason }
          : 'Say what earned it.'
      }
      onClose={onClose}
    >
      <MutedText>{getRowText(campaign, TABLE_RULES.glory)}</MutedText>
      {battle.games.length > 1 && (
        <Select
          label="It happened in"
          options={games.map((index) => ({ id: String(index), label: formatGameName(index) }))}
          value={String(game)}
          onChange={(id) => setGame(Number(id))}
        />
      )}
      <Select label="Given by" options={givers.map(createPlayerChoice)} value={player} onChange={setGiver} />
      <Select label="Given to" options={opponents.map(createPlayerChoice)} value={to} onChange={setSelectedRecipient} />
      <SegmentedControl label="Reward" options={REWARDS} value={reward} onChange={setReward} />
      <TextField label="What earned it" hint="For the turn report." autoFocus value={reason} onChange={setReason} />
    </ValidatedCommandDialog>
  )
}

export function GloryButton(props: { battle: BattleId }): ReactElement | null {
  const campaign = useCampaign()
  const battle = getBattle(campaign, props.battle)
  const [open, setOpen] = useState(false)
  if (battle.sides.length < 2 || !campaign.settings.usesMomentsOfGlory) return null
  const games = [...battle.games.keys()].filter((game) => getEligibleGloryGivers(campaign, battle, game).length > 0)
  return (
    <>
      <Button
        icon={Sparkles}
        disabledReason={games.length > 0 ? null : 'Every player has given theirs in this battle.'}
        onPress={() => setOpen(true)}
      >
        Moment of Glory
      </Button>
      {open && <GloryDialog battle={battle} games={games} onClose={() => setOpen(false)} />}
    </>
  )
}
