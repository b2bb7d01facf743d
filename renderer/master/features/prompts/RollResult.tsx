import { RotateCcw } from 'lucide-react'
import type { ReactElement } from 'react'
import { createEventFormatter } from '@shared/game/event-format'
import { Button } from '@renderer/ui/Button'
import { Die } from '@renderer/ui/Die'
import { Row, Stack } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { undoChange, useCampaign } from '../../state/store'
import { usePromptUiState, type LastRoll } from './prompt-state'
import styles from './prompts.module.css'

const MAX_VISIBLE_EVENTS = 6

/** The last roll's outcome. A re-roll undoes it, and the next answer records the discarded dice. */
export function RollResult({ lastRoll: { entry, single } }: { lastRoll: Omit<LastRoll, 'queue'> }): ReactElement {
  const events = entry.events.filter((event) => !event.only).map(createEventFormatter(useCampaign()))
  // When events are truncated, dice events take priority.
  const prioritizedEvents = events
    .toSorted((a, b) => Number(Boolean(a.roll)) - Number(Boolean(b.roll)))
    .slice(-MAX_VISIBLE_EVENTS)
  const visibleEvents = events.filter((event) => prioritizedEvents.includes(event))
  const rolledFaces = events.some((event) => event.roll) ? [] : (single?.throws.at(-1) ?? [])

  function rerollDice(): void {
    if (!single) return
    usePromptUiState.setState({ discarded: { [single.prompt]: single.throws } })
    undoChange()
  }

  return (
    <div role="status" className={styles.last}>
      {rolledFaces.map((face, index) => (
        <Die key={index} face={face} />
      ))}
      <Stack gap={4}>
        {visibleEvents.map(({ roll, text }, index) =>
          roll ? (
            <Row key={index}>
              <Row gap={2} wrap>
                {roll.faces.map((face, dieIndex) => (
                  <Die key={dieIndex} face={face} />
                ))}
              </Row>
              <div className={styles.textColumn}>
                <MutedText small>
                  {roll.modifiers.length > 0 ? `${roll.title}: ${roll.total} in all` : roll.title}
                </MutedText>
                <strong data-tone={roll.tone}>{roll.result}</strong>
              </div>
            </Row>
          ) : (
            <p key={index}>{text}</p>
          ),
        )}
        {events.length > MAX_VISIBLE_EVENTS && <MutedText small>The rest is in History.</MutedText>}
      </Stack>
      {single && (
        <Button
          size="small"
          icon={RotateCcw}
          tip="Throw it again. The report records both throws."
          onPress={rerollDice}
        >
          Re-roll
        </Button>
      )}
    </div>
  )
}
