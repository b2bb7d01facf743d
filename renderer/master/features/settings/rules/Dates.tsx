import type { ReactElement } from 'react'
import { getTurnDates, formatDay } from '@shared/rules/turn/calendar'
import { Button } from '@renderer/ui/Button'
import { Callout } from '@renderer/ui/Text'
import { useCampaign } from '../../../state/store'
import { navigateToSettings } from '../../../state/navigation'

export function TurnDatesCallout(): ReactElement {
  const campaign = useCampaign()
  const { turn, settings } = campaign
  const [currentDates, finalDates] = [getTurnDates(campaign, turn), getTurnDates(campaign, settings.turns)]
  return (
    <Callout action={<Button onPress={() => navigateToSettings('campaign')}>Move the dates</Button>}>
      Turn {turn} runs from {formatDay(currentDates.start)} to {formatDay(currentDates.end)}, and the campaign ends on{' '}
      {formatDay(finalDates.end, 'with year')}. A change of weeks applies from this turn on; earlier turns keep their
      dates.
    </Callout>
  )
}
