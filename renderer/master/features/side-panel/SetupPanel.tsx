import { ChevronDown, ChevronUp, Shuffle, WandSparkles } from 'lucide-react'
import type { ReactElement } from 'react'
import { hasArmies, hasTerritoryMode } from '@shared/model/capabilities'
import { createRandomGenerator } from '@shared/engine/dice'
import { getActivePlayers } from '@shared/model/players'
import { getQueueHeads } from '@shared/engine/prompt-queues'
import { formatCount } from '@shared/util/text-format'
import { getOwnedHexes } from '@shared/rules/map/ownership'
import { hasDraftStarted } from '@shared/rules/turn/player-commands'
import { draftPickPrompt } from '@shared/rules/turn/territory-draft'
import { Button, IconButton } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { Section, Stack } from '@renderer/ui/Layout'
import { Callout, MutedText } from '@renderer/ui/Text'
import { dispatchCommands, useCampaign } from '../../state/store'
import { CommandButton, useCommandError } from '../../common/commands'
import { navigateToSettings } from '../../state/navigation'
import { runAutomaticSetup } from './automatic-setup'
import { MAIN_BUTTON_PROPS } from './primary-button'
import { PhaseFrame } from './PhaseFrame'
import { TerritorySetupPanel } from './TerritorySetupPanel'
import { OpeningFiguresItem } from '../opening-figures/OpeningFiguresItem'

const completeSetup = (): void => void runAutomaticSetup('everything')
const completeDraft = (): void => void runAutomaticSetup('draft')

const REORDER_BUTTONS = [
  { offset: -1, icon: ChevronUp, direction: 'earlier', boundaryError: 'Already first.' },
  { offset: 1, icon: ChevronDown, direction: 'later', boundaryError: 'Already last.' },
]

function DraftOrderSection(): ReactElement {
  const players = getActivePlayers(useCampaign())
  const ids = players.map(({ id }) => id)
  const reorderPlayers = (order: string[]): boolean => dispatchCommands({ type: 'arrangePlayers', order })
  const shuffle = (
    <Button
      size="small"
      icon={Shuffle}
      onPress={() => reorderPlayers(createRandomGenerator(crypto.randomUUID(), 'order').shuffle(ids))}
    >
      Shuffle
    </Button>
  )
  return (
    <Section title="Draft order" level={3} actions={shuffle}>
      <Stack gap={5}>
        {players.map((player, index) => (
          <ListItem
            key={player.id}
            icon={<Emblem player={player} />}
            title={`${index + 1}. ${player.name}`}
            actions={REORDER_BUTTONS.map(({ offset, icon, direction, boundaryError }) => (
              <IconButton
                key={direction}
                icon={icon}
                size="small"
                label={`Move ${player.name} ${direction}`}
                disabledReason={ids[index + offset] ? null : boundaryError}
                onPress={() => reorderPlayers(ids.toSpliced(index, 1).toSpliced(index + offset, 0, player.id))}
              />
            ))}
          />
        ))}
      </Stack>
    </Section>
  )
}

function DraftPanel(): ReactElement {
  const campaign = useCampaign()
  const drafting = getQueueHeads(campaign).some(({ kind }) => kind === draftPickPrompt.kind)
  const unownedHexText = formatCount(getOwnedHexes(campaign, null).length, 'hex is', 'hexes are')
  const names = getActivePlayers(campaign).map(({ name }) => name)
  return (
    <PhaseFrame
      detail={drafting ? `The draft: ${unownedHexText} still free.` : 'Capitals first, then armies.'}
      buttons={
        <>
          {drafting && (
            <Button tip="Drafts the remaining hexes, and leaves capitals and armies to you." onPress={completeDraft}>
              Draft the rest
            </Button>
          )}
          <Button
            {...MAIN_BUTTON_PROPS}
            icon={WandSparkles}
            tip={`Makes every choice that is left, and begins turn ${campaign.turn}.`}
            onPress={completeSetup}
          >
            Finish set-up
          </Button>
        </>
      }
    >
      {drafting && <MutedText small>In order: {names.join(', ')}.</MutedText>}
    </PhaseFrame>
  )
}

export function SetupPanel(): ReactElement {
  const campaign = useCampaign()
  const isDraftStarted = hasDraftStarted(campaign)
  const startError = useCommandError(isDraftStarted ? null : { type: 'startCampaign' })
  if (hasTerritoryMode(campaign)) return <TerritorySetupPanel />
  if (isDraftStarted) return <DraftPanel />
  const start = (
    <CommandButton {...MAIN_BUTTON_PROPS} command={{ type: 'startCampaign' }}>
      {hasArmies(campaign) ? 'Start the draft' : 'Start the league'}
    </CommandButton>
  )
  if (!hasArmies(campaign)) {
    return (
      <PhaseFrame
        detail="Check the players, then begin. Rosters can be entered under Forces at any time."
        buttons={
          <>
            <Button onPress={() => navigateToSettings('players')}>Edit players</Button>
            {start}
          </>
        }
      >
        <OpeningFiguresItem />
      </PhaseFrame>
    )
  }
  return (
    <PhaseFrame
      detail="Players take hexes in turn, starting with a port, until none is free."
      buttons={
        <>
          <Button
            disabledReason={startError}
            tip="Drafts, picks capitals and places armies for everyone."
            onPress={completeSetup}
          >
            Set up for me
          </Button>
          {start}
        </>
      }
    >
      {startError && (
        <>
          <Callout tone="bad">{startError}</Callout>
          <Button onPress={() => navigateToSettings('editor')}>Open the map editor</Button>
        </>
      )}
      <DraftOrderSection />
      <OpeningFiguresItem />
    </PhaseFrame>
  )
}
