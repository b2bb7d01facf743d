import type { ReactElement } from 'react'
import { usePlayerState } from '../state/player-state'
import { useDevice } from '../state/store'
import { Screen } from '../ui/Screen'
import { TurnNews } from './TurnNews'

export function NewsScreen(): ReactElement {
  const { view } = usePlayerState()
  const report = useDevice((state) => state.report) ?? view
  return (
    <Screen subtitle={`Turn ${report.turn} · news`}>
      <TurnNews view={view} report={report} />
    </Screen>
  )
}
