import { ChevronsUp, Dices, Flag, Swords, UserRound } from 'lucide-react'
import type { ReactElement } from 'react'
import { getPlayerPrompts } from '@shared/formats/submission/answers'
import type { OpenPrompt } from '@shared/engine/prompt-queues'
import { getInvolvedPlayers, getOpenBattles, getTurnBattles } from '@shared/rules/battles/battles'
import { getPlayerArmies, getPlayerName } from '@shared/model/players'
import { formatCount } from '@shared/util/text-format'
import { unique } from '@shared/util/collections'
import { navigateTo } from '../state/navigation'
import { usePlayerState } from '../state/player-state'
import { selectPlayer, useDevice } from '../state/store'
import { FactList, Row, Section, TextLines } from '../ui/controls'
import { Screen } from '../ui/Screen'
import { BattleCard } from './battle/BattleCard'
import { findOpenChallenge, findOwnChallenge } from './ChallengeScreen'
import { getOrdersTerms } from '@shared/formats/orders/order-form'
import { SentList } from './SentList'

const LATEST_EVENT_COUNT = 4

function WaitingList(): ReactElement | null {
  const { view, campaign, player, pending } = usePlayerState()
  const deskState = useDevice((state) => state.view?.rulesState ?? campaign)
  const isAnswered = ({ prompt }: OpenPrompt): boolean =>
    pending.some((submission) => submission.kind === 'answer' && submission.prompt === prompt.id)
  const prompts = getPlayerPrompts(deskState, player).filter((open) => !isAnswered(open))
  const armies = getPlayerArmies(campaign, player)
  const orders = armies.length > 0 ? getOrdersTerms(view) : null
  const unorderedCount = armies.filter(({ id }) => !campaign.orders[id]).length
  const canChallenge = findOwnChallenge(campaign, player) !== null
  if (prompts.length === 0 && !orders && !canChallenge) return null
  return (
    <Section title="Waiting for you">
      {prompts.map(({ prompt, question }) => (
        <Row
          key={prompt.id}
          icon={
            question.type === 'dice' ? (
              <Dices data-tone="accent" aria-hidden />
            ) : (
              <ChevronsUp data-tone="accent" aria-hidden />
            )
          }
          title={question.title}
          detail={question.type === 'dice' ? 'Roll for it' : 'Make your choice'}
          onPress={() => navigateTo({ screen: 'prompt', prompt: prompt.id })}
        />
      ))}
      {orders && (
        <Row
          icon={<Flag data-tone="accent" aria-hidden />}
          title={`${unorderedCount === 0 ? 'Change your' : 'Give'} orders for turn ${orders.turn}`}
          detail={`${formatCount(armies.length, 'army', 'armies')} · due on ${orders.due}`}
          onPress={() => navigateTo({ screen: 'orders' })}
        />
      )}
      {canChallenge && (
        <Row
          icon={<Swords data-tone="accent" aria-hidden />}
          title={pending.some(({ kind }) => kind === 'challenge') ? 'Change your challenge' : 'Make your challenge'}
          detail="Pick an enemy and a wager"
          onPress={() => navigateTo({ screen: 'challenge' })}
        />
      )}
    </Section>
  )
}

export function TodoScreen(): ReactElement {
  const { view, campaign, player } = usePlayerState()
  const { transport, connection } = useDevice()
  const battles = unique([...getOpenBattles(campaign), ...getTurnBattles(campaign)]).filter(
    (battle) => battle.status !== 'void' && getInvolvedPlayers(battle).includes(player),
  )
  const latestEvents = view.events.filter(({ players }) => players.includes(player)).slice(-LATEST_EVENT_COUNT)
  const objective = view.own?.objective ?? view.objectives[player]
  const challenger = findOpenChallenge(campaign)?.player
  const isInProgress = view.phase !== 'setup' && view.phase !== 'ended'
  const effects = [player, ...getPlayerArmies(view, player).map(({ id }) => id)].flatMap((id) => view.effects[id] ?? [])
  return (
    <Screen subtitle={`Turn ${view.turn} · ${transport === 'live' ? connection : view.name}`}>
      {battles.length > 0 && (
        <Section title={battles.length > 1 ? 'Your battles' : 'Your battle'}>
          {battles.map((battle) => (
            <BattleCard key={battle.id} battle={battle} />
          ))}
        </Section>
      )}
      <WaitingList />
      {challenger && challenger !== player && battles.length === 0 && !view.byes.includes(player) && (
        <p className="card">Nothing to do yet: {getPlayerName(campaign, challenger)} is choosing whom to challenge.</p>
      )}
      {view.byes.includes(player) && <p className="card">You have a bye this turn.</p>}
      {!isInProgress && (
        <p className="card">
          {view.phase === 'setup'
            ? 'The campaign has not begun. Add your units under Force.'
            : 'The campaign is over. The final standings are under News.'}
        </p>
      )}
      <SentList />
      {objective && (
        <Section title={objective.revealed ? 'Your objective' : 'Your secret objective'}>
          <details className="card disclosure">
            <summary>Show it</summary>
            <FactList lines={[{ label: objective.title, text: objective.text }]} />
          </details>
        </Section>
      )}
      {effects.length > 0 && (
        <Section title="For a coming battle">
          <div className="card">
            <FactList lines={effects} />
          </div>
        </Section>
      )}
      {latestEvents.length > 0 && (
        <Section title="Latest">
          <div className="card">
            <TextLines lines={latestEvents.map(({ text }) => text)} />
          </div>
        </Section>
      )}
      <div className="stack">
        {isInProgress && (
          <Row
            icon={<Swords className="muted" aria-hidden />}
            title="A game that you arranged"
            detail="Report it, or announce it"
            onPress={() => navigateTo({ screen: 'arrange' })}
          />
        )}
        {transport === 'exported' && (
          <Row
            icon={<UserRound className="muted" aria-hidden />}
            title="Pick another name"
            onPress={() => selectPlayer(null)}
          />
        )}
      </div>
    </Screen>
  )
}
