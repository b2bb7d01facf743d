import { PenLine } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { History } from '@shared/history/history'
import type { BattleId } from '@shared/model/schemas'
import { findResultEntryIndex } from '@shared/history/correction/editable'
import { Button } from '@renderer/ui/Button'
import { useHistory } from '../../state/store'
import { createLazyComponent } from '../../common/lazy'

const CorrectionDialog = createLazyComponent(async () => (await import('./CorrectionDialog')).CorrectionDialog)

/** Opens the correction dialog for a battle's latest result. */
export function CorrectResultButton({ battle }: { battle: BattleId }): ReactElement | null {
  const history = useHistory()
  const [correctedHistory, setCorrectedHistory] = useState<History | null>(null)
  const entry = findResultEntryIndex(history.entries, battle)
  if (entry < 0) return null
  return (
    <>
      <Button icon={PenLine} onPress={() => setCorrectedHistory(history)}>
        Correct the result…
      </Button>
      {correctedHistory === history && (
        <CorrectionDialog {...{ history, entry }} mode="correct" onClose={() => setCorrectedHistory(null)} />
      )}
    </>
  )
}
