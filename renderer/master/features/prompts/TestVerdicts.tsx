import { useMemo, useState, type ReactElement } from 'react'
import { buildVerdictCommands, getPendingTests } from '@shared/formats/submission/test-verdicts'
import { getPlayerName } from '@shared/model/players'
import type { BattleId, UnitId } from '@shared/model/schemas'
import { formatList } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Grid, Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import { dispatchCommandBatch } from '../../common/commands'
import { useCampaign } from '../../state/store'
import { setAutoRoll } from './prompt-state'
import styles from './prompts.module.css'

/** All of one force's Out of Action tests, for dice that were rolled at the table. */
export function TestVerdicts({ battle }: { battle: BattleId }): ReactElement | null {
  const campaign = useCampaign()
  const tests = useMemo(() => getPendingTests(campaign, battle), [campaign, battle])
  const [failedUnits, setFailedUnits] = useState<UnitId[]>([])
  const [firstTest] = tests
  if (!firstTest || tests.length < 2) return null
  const title = `Out of Action tests of ${getPlayerName(campaign, firstTest.player)}`
  const failedNames = tests.filter(({ unit }) => failedUnits.includes(unit)).map(({ unitName }) => unitName)
  const partialLabel =
    failedNames.length > 0
      ? `All passed but ${failedNames.length > 2 ? `these ${failedNames.length}` : formatList(failedNames)}`
      : 'All passed'

  function submitVerdicts(): void {
    setAutoRoll(battle, undefined)
    dispatchCommandBatch((current) => buildVerdictCommands(current, battle, failedUnits), `the ${title}`)
  }

  return (
    <div role="group" aria-label={title} className={styles.frame}>
      <strong className={styles.title}>{title}</strong>
      <MutedText small>Rolled at the table? Tick the units that failed. Or take the dice one by one, below.</MutedText>
      <Grid min={190}>
        {tests.map(({ unit, unitName, passFace }) => (
          <Checkbox
            key={unit}
            label={`${unitName} failed`}
            hint={passFace > 6 ? 'It cannot pass' : `It needed ${Math.max(1, passFace)} or more`}
            value={failedUnits.includes(unit)}
            onChange={(hasFailed) =>
              setFailedUnits(hasFailed ? [...failedUnits, unit] : failedUnits.filter((id) => id !== unit))
            }
          />
        ))}
      </Grid>
      <Row>
        <Button onPress={submitVerdicts}>{failedNames.length === tests.length ? 'All failed' : partialLabel}</Button>
      </Row>
    </div>
  )
}
