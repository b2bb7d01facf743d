import type { ReactElement } from 'react'
import type { MapProblem } from '@shared/rules/editor/map-problems'
import { Button } from '@renderer/ui/Button'
import { Section } from '@renderer/ui/Layout'
import { Callout } from '@renderer/ui/Text'

interface Props {
  problems: readonly MapProblem[]
  /** The text of the problem whose hexes are highlighted. */
  highlightedProblem: string | null
  onShow(text: string | null): void
}

export function MapProblemList({ problems, highlightedProblem, onShow }: Props): ReactElement {
  return (
    <Section title="Checks">
      {problems.length === 0 && <Callout tone="good">Nothing here would break play.</Callout>}
      {problems.map(({ isBlocking: serious, text, hexes }) => (
        <Callout
          key={text}
          tone={serious ? 'bad' : 'plain'}
          action={
            hexes.length > 0 && (
              <Button
                size="small"
                pressed={highlightedProblem === text}
                onPress={() => onShow(highlightedProblem === text ? null : text)}
              >
                Show
              </Button>
            )
          }
        >
          {text}
        </Callout>
      ))}
    </Section>
  )
}
