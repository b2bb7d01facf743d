import { useMemo, type ReactElement } from 'react'
import { previewArrangedGame } from '@shared/formats/submission/battle-report'
import type { Submission } from '@shared/formats/submission/schema'
import { formatReportedOutcome } from '@shared/formats/submission/summary'
import type { Campaign } from '@shared/model/campaign'
import { LIMITS } from '@shared/model/limits'
import type { BattleId } from '@shared/model/schemas'
import type { Battle } from '@shared/model/turn'
import { getBattle, getSideIndex } from '@shared/rules/battles/battles'
import { getPlayBattleError } from '@shared/rules/battles/results'
import { AnswerSteps } from '../../prompts/AnswerSteps'
import type { Arrangement } from '../../state/navigation'
import { createDraftSubmission } from '../../state/outbox'
import { usePlayerState } from '../../state/player-state'
import { Button, Section, TextLines } from '../../ui/controls'
import { TextField } from '../../ui/fields'
import { NoticeScreen, Screen } from '../../ui/Screen'
import { SendButton } from '../../ui/SendButton'
import { useWalkthrough } from '../../ui/useWalkthrough'
import { formatOpponents } from './BattleCard'
import { OtherResults } from './OtherResults'
import { PhotoButton } from './PhotoButton'
import { buildDraftContent, REPORT_STEPS, useReportDraft, type ReportDraft, type ReportProps } from './report-draft'
import { ResultStep } from './ResultStep'
import { getTallyError, TallyStep } from './TallyStep'

interface FormProps {
  campaign: Campaign
  battle: Battle
  /** Set if `battle` is not in the master's campaign yet. */
  arrangement?: Arrangement
}

function ReportForm({ campaign, battle, arrangement }: FormProps): ReactElement {
  const { player } = usePlayerState()
  const { value: draft, update } = useReportDraft(campaign, battle, arrangement)
  const props: ReportProps = { campaign, battle, player, draft, update }
  const content = draft.step === 'tally' ? 'The battle is not over.' : buildDraftContent(props, arrangement)
  const { submission, events, steps } = useWalkthrough(campaign, content, draft.answers)
  const error = typeof submission === 'string' ? submission : null
  const stepIds = REPORT_STEPS.filter((id) =>
    id === 'tally' ? battle.countsFor.forces : id !== 'dice' || steps.length > 0 || error !== null,
  )
  // A live update can make the result illegal, and it is corrected on its own step.
  const step = draft.step !== 'tally' && error !== null ? 'result' : stepIds.includes(draft.step) ? draft.step : 'send'
  const stepIndex = stepIds.indexOf(step)
  const hasOpenPrompt = steps.at(-1)?.answer === null
  function moveStep(offset: number): void {
    update({ step: stepIds[stepIndex + offset] as ReportDraft['step'] })
    scrollTo(0, 0)
  }
  const renderFooter = (button: ReactElement): ReactElement => (
    <div className="with-back">
      {stepIndex > 0 && <Button onPress={() => moveStep(-1)}>Back</Button>}
      {button}
    </div>
  )
  const renderNextButton = (label: string, disabledReason: string | null, isPrimary = true): ReactElement =>
    renderFooter(
      <Button isPrimary={isPrimary} disabledReason={disabledReason} onPress={() => moveStep(1)}>
        {label}
      </Button>,
    )
  const subtitle = `After the battle · ${stepIndex + 1} of ${stepIds.length}`

  if (step === 'tally')
    return (
      <Screen
        subtitle="Tally · kept on this phone"
        footer={renderNextButton('The battle is over', getTallyError(props))}
      >
        <TallyStep {...props} />
      </Screen>
    )
  if (step === 'result' || typeof submission === 'string' || submission.kind !== 'report')
    return (
      <Screen subtitle={subtitle} footer={renderNextButton('Continue', error)}>
        <ResultStep
          {...props}
          update={(changes) => update({ ...changes, step: 'result' })}
          isWinner={typeof content !== 'string' && content.outcome.winner === getSideIndex(battle, player)}
        />
      </Screen>
    )
  if (step === 'dice')
    return (
      <Screen
        subtitle={subtitle}
        footer={renderNextButton(hasOpenPrompt ? 'Leave the rest for later' : 'Continue', null, !hasOpenPrompt)}
      >
        <Section title="Rolls and choices">
          <p className="muted">Roll real dice, and tap what they show.</p>
          <AnswerSteps steps={steps} answers={draft.answers} onChange={(answers) => update({ answers })} />
        </Section>
      </Screen>
    )
  const withStory: Submission | string = createDraftSubmission(campaign, player, { ...submission, story: draft.story })
  const ownEvents = events.filter(
    ({ roll, players, topic, kind }) =>
      kind === 'momentOfGlory' || (!roll && topic !== 'battle' && players.includes(player)),
  )
  return (
    <Screen
      subtitle={subtitle}
      footer={renderFooter(
        <SendButton
          kind="report"
          submission={withStory}
          title={`Report ${formatOpponents(campaign, battle, player)}`}
        />,
      )}
    >
      <Section title="Your report">
        <OtherResults battle={battle} own={submission} />
        <div className="card">
          <h3>{formatReportedOutcome(campaign, submission)}</h3>
          <TextLines lines={ownEvents.map(({ text }) => text)} />
          {hasOpenPrompt && (
            <p data-tone="accent">
              Your other rolls and choices wait for you once the master has accepted this. The app can roll them.
            </p>
          )}
        </div>
        <TextField
          label="The story"
          placeholder="Tell the story of the battle…"
          maxLength={LIMITS.note}
          value={draft.story}
          onChange={(story) => update({ story })}
        />
        {!arrangement && <PhotoButton battle={battle.id} />}
      </Section>
    </Screen>
  )
}

export function ReportScreen({ game }: { game: BattleId | Arrangement }): ReactElement {
  const { campaign } = usePlayerState()
  const props: FormProps = useMemo(
    () =>
      typeof game === 'string'
        ? { campaign, battle: getBattle(campaign, game) }
        : { ...previewArrangedGame(campaign, game), arrangement: game },
    [campaign, game],
  )
  const error = getPlayBattleError(props.campaign, props.battle)
  return error ? <NoticeScreen>{error}</NoticeScreen> : <ReportForm {...props} />
}
