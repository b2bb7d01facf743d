import { ArrowRight, MapPin, Printer } from 'lucide-react'
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { hasClassicForces, hasCrusadeForces } from '@shared/model/capabilities'
import type { Command } from '@shared/game/commands'
import { getCommandError } from '@shared/game/reducer'
import { noteSchema } from '@shared/model/schemas'
import { getBattlesToSettle, formatBattleTitle, isBattleOpen } from '@shared/rules/battles/battles'
import { createBattleBrief } from '@shared/game/battle-brief'
import { getPlayBattleError } from '@shared/rules/battles/results'
import type { Battle } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Grid, Screen, Section } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { Callout, FactList } from '@renderer/ui/Text'
import { CorrectResultButton } from '../history/CorrectResult'
import { MAIN_BUTTON_PROPS, findMainButton } from '../side-panel/primary-button'
import { getUnplayedBattleActions } from '../side-panel/unplayed-battle-actions'
import { PromptFrame } from '../prompts/PromptFrame'
import { exportBrief } from '../reports/exports'
import { dispatchCommands, useCampaign } from '../../state/store'
import { navigateTo } from '../../state/navigation'
import { DraftTextArea } from '../../common/DraftTextArea'
import { restoreLostFocus } from '../../common/keyboard'
import { BattlePhotos } from './BattlePhotos'
import { BattleLog } from './BattleLog'
import { ClassicResultForm } from './ClassicResult'
import { CrusadeGame } from './crusade/CrusadeGame'
import { GloryButton } from './crusade/GloryButton'
import { openResultEntry, useIsEnteringResult } from './result-entry-state'
import { SideCard } from './SideCard'
import { TermsEditor } from './TermsEditor'

/** The lines that `TermsEditor` shows as controls. */
const EDITABLE_LINE_LABELS = ['Mission', 'Missions', 'Date', 'Format', 'Fortifications']

interface Props {
  battle: Battle
  previousBattleSummary: ReactNode
}

export function BattleDetail({ battle, previousBattleSummary }: Props): ReactElement {
  const campaign = useCampaign()
  const brief = createBattleBrief(campaign, battle)
  const { wager, status } = battle
  const isPlanned = status === 'planned'
  const wasFoughtThisTurn = battle.turn === campaign.turn && (status === 'settling' || status === 'settled')
  const lines = brief.lines.filter(({ label }) => !isPlanned || !EDITABLE_LINE_LABELS.includes(label))
  const playableError = getPlayBattleError(campaign, battle)
  const isEnteringResult = useIsEnteringResult(battle)
  const topRef = useRef<HTMLDivElement>(null)
  // The submit button is at the bottom of the page, but the resulting prompts appear at the top.
  useEffect(() => void topRef.current?.parentElement?.parentElement?.scrollTo(0, 0), [status])

  const classicResult = isPlanned && hasClassicForces(campaign) && (
    <Section title="Result">
      {playableError ? (
        <Callout>{playableError}</Callout>
      ) : (
        <ClassicResultForm campaign={campaign} battle={battle} onSubmit={dispatchCommands} />
      )}
    </Section>
  )
  const details = (
    <>
      {isEnteringResult && classicResult}
      <Grid min={300}>
        {brief.sides.map((side, index) => (
          <SideCard key={index} battle={battle} side={side} index={index} />
        ))}
      </Grid>
      {lines.length > 0 && <FactList lines={lines} />}
      {isPlanned && <TermsEditor battle={battle} />}
      {!isEnteringResult && classicResult}
      {status !== 'settling' && (!isPlanned || battle.games.length > 1) && <BattleLog battle={battle} />}
      <DraftTextArea
        draftField={`battle-story/${battle.id}`}
        label="The story of the battle"
        hint="In your own words, for the turn report."
        rows={3}
        schema={noteSchema}
        value={battle.story}
        onCommit={(story) => dispatchCommands({ type: 'setBattleStory', battle: battle.id, story })}
      />
      <BattlePhotos battle={battle.id} />
    </>
  )

  return (
    <Screen
      above={previousBattleSummary}
      title={brief.title}
      detail={`${brief.location} · Turn ${battle.turn}`}
      actions={
        <>
          {wager !== null && (
            <Button icon={MapPin} variant="quiet" onPress={() => navigateTo('map', { kind: 'hex', id: wager })}>
              Show on the map
            </Button>
          )}
          {wasFoughtThisTurn && hasCrusadeForces(campaign) && battle.countsFor.forces && (
            <GloryButton battle={battle.id} />
          )}
          {!isBattleOpen(battle) && <CorrectResultButton battle={battle.id} />}
          {isPlanned && (
            <Button icon={Printer} onPress={() => void exportBrief(battle.id)}>
              Export brief
            </Button>
          )}
          {isPlanned && (
            <Menu
              label="Not played"
              trigger={<Button>Not played…</Button>}
              items={getUnplayedBattleActions(campaign, battle)}
            />
          )}
        </>
      }
    >
      <div ref={topRef} hidden />
      {brief.result && (
        <Callout
          tone={status === 'settled' ? 'good' : 'accent'}
          action={!isBattleOpen(battle) && <NextStepButton battle={battle} />}
        >
          {brief.result}.
        </Callout>
      )}
      <PromptFrame queue={battle.id} />
      {status === 'settling' && <BattleLog battle={battle} />}
      {isPlanned && hasCrusadeForces(campaign) ? (
        <CrusadeGame battle={battle.id} brief={details} entering={isEnteringResult} />
      ) : (
        details
      )}
    </Screen>
  )
}

/** Navigates from a finished battle to the next pending action. */
function NextStepButton({ battle }: { battle: Battle }): ReactElement | null {
  const campaign = useCampaign()
  const [next] = getBattlesToSettle(campaign)
  const closeCommand: Command = { type: 'closeBattles' }
  useEffect(() => restoreLostFocus(findMainButton()), [])
  if (next) {
    return (
      <Button
        {...MAIN_BUTTON_PROPS}
        icon={ArrowRight}
        tip={formatBattleTitle(campaign, next)}
        onPress={() => openResultEntry(next.id)}
      >
        Next battle
      </Button>
    )
  }
  // Another game may follow, so the battles are not closed from here.
  if (campaign.phase !== 'battles' || battle.kind === 'extra') {
    return campaign.phase === 'ended' ? null : (
      <Button {...MAIN_BUTTON_PROPS} icon={ArrowRight} onPress={() => navigateTo('map', null)}>
        Back to the turn
      </Button>
    )
  }
  if (getCommandError(campaign, closeCommand) !== null) return null
  return (
    <Button
      {...MAIN_BUTTON_PROPS}
      icon={ArrowRight}
      onPress={() => dispatchCommands(closeCommand) && navigateTo('map', null)}
    >
      On to the report
    </Button>
  )
}
