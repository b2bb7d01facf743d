import { FileDown } from 'lucide-react'
import type { ReactElement } from 'react'
import { getActivePlayers } from '@shared/model/players'
import { noteSchema } from '@shared/model/schemas'
import { getHex, formatHexTitle } from '@shared/model/hexes'
import { formatDay } from '@shared/rules/turn/calendar'
import { areObjectiveConditionsMet } from '@shared/rules/turn/objectives'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { Section, Stack } from '@renderer/ui/Layout'
import { Callout } from '@renderer/ui/Text'
import { dispatchCommands, useCampaign, usePublicView } from '../../state/store'
import { CommandButton } from '../../common/commands'
import { navigateToSettings, setSelection } from '../../state/navigation'
import { DraftTextArea } from '../../common/DraftTextArea'
import { exportReport } from '../shell/TopBar'
import { BattleList } from './BattleList'
import { MAIN_BUTTON_PROPS } from './primary-button'
import { PhaseFrame } from './PhaseFrame'
import { findOwner } from '@shared/model/owners'

export function TurnStoryField(): ReactElement {
  const { turn, story } = usePublicView()
  return (
    <DraftTextArea
      draftField={`turn-story/${turn}`}
      label="The story of this turn"
      placeholder="In your own words. It opens the report."
      value={story}
      schema={noteSchema}
      onCommit={(text) => dispatchCommands({ type: 'setTurnStory', turn, story: text })}
    />
  )
}

function ObjectiveReviewNotices(): ReactElement[] {
  const campaign = useCampaign()
  return getActivePlayers(campaign)
    .filter(({ id }) => areObjectiveConditionsMet(campaign, id))
    .map(({ id, name }) => (
      <Callout
        key={id}
        tone="accent"
        action={
          <Button size="small" onPress={() => navigateToSettings('players', { kind: 'player', id })}>
            Review
          </Button>
        }
      >
        The special objective of {name} looks met.
      </Callout>
    ))
}

export function ReportPanel(): ReactElement {
  const view = usePublicView()
  const { turn, nextDates, handovers } = view
  const lastTurnText =
    turn < view.settings.turns ? `The target of ${view.target} is reached.` : 'That was the last turn.'
  return (
    <PhaseFrame
      detail={nextDates ? `Turn ${turn + 1} runs from ${formatDay(nextDates.start)}.` : lastTurnText}
      buttons={
        <>
          <Button icon={FileDown} onPress={() => void exportReport()}>
            Save the PDF
          </Button>
          <CommandButton {...MAIN_BUTTON_PROPS} command={{ type: 'nextTurn' }} onDone={() => setSelection(null)}>
            {nextDates ? `Start turn ${turn + 1}` : 'End the campaign'}
          </CommandButton>
        </>
      }
    >
      <ObjectiveReviewNotices />
      <TurnStoryField />
      <BattleList />
      {handovers.length > 0 && (
        <Section title="Changed hands" level={3}>
          <Stack gap={6}>
            {handovers.map(({ hex, from, to }) => {
              const [previousOwner, newOwner] = [findOwner(view, from), findOwner(view, to)]
              return (
                <ListItem
                  key={hex}
                  icon={newOwner && <Emblem player={newOwner} />}
                  title={formatHexTitle(view, getHex(view, hex))}
                  detail={`${newOwner ? `To ${newOwner.name}` : 'Now neutral'}${previousOwner ? `, from ${previousOwner.name}` : ''}`}
                  onPress={() => setSelection({ kind: 'hex', id: hex })}
                />
              )
            })}
          </Stack>
        </Section>
      )}
    </PhaseFrame>
  )
}
