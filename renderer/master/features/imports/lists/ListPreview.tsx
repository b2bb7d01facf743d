import { useCallback, useMemo, useState, type ReactElement } from 'react'
import { hasCrusadeForces } from '@shared/model/capabilities'
import type { ForceId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { createBackstoryOptions } from '@shared/rules/crusade/prompt-options'
import type { ArmyList } from '@shared/formats/army-list/army-list'
import {
  getImportError,
  DEFAULT_IMPORT_CHOICES,
  planImport,
  shiftChoices,
  type PlannedUnit,
} from '@shared/formats/army-list/import-plan/plan'
import { splitIntoCopies } from '@shared/formats/army-list/import-plan/copies'
import type { KnownUnit } from '@shared/formats/army-list/import-plan/unit-importer'
import { createSupplyReport } from '@shared/formats/army-list/import-plan/supply'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { showNotice } from '@renderer/ui/notices'
import { createRandomId } from '../../../state/ids'
import { dispatchCommands, useCampaign } from '../../../state/store'
import styles from '../imports.module.css'
import { ListNotices, UnlistedUnits } from './ListNotices'
import { UnitTable } from './UnitTable'

interface Props {
  title: string
  force: ForceId
  list: ArmyList
  onBack(): void
  onClose(): void
  onImported(): void
}

export function ListPreview({ title, force, list: sourceList, onBack, onClose, onImported }: Props): ReactElement {
  const [list, setList] = useState(sourceList)
  const campaign = useCampaign()
  const [choices, setChoices] = useState(DEFAULT_IMPORT_CHOICES)
  const [batchId] = useState(createRandomId)
  const plan = useMemo(
    () => planImport(campaign, force, list, choices, (index) => `u${batchId}-${index}`),
    [batchId, campaign, choices, force, list],
  )
  const countUnits = (status: PlannedUnit['status']): number =>
    plan.units.filter((unit) => unit.status === status).length
  const countsByStatus = Object.entries({
    new: countUnits('new'),
    changed: countUnits('changed'),
    unchanged: countUnits('same'),
    removed: plan.unlisted.filter(({ removed }) => removed).length,
    'left out': countUnits('leftOut'),
    refused: countUnits('refused'),
  })
  const summary = countsByStatus.flatMap(([label, amount]) => (amount > 0 ? `${amount} ${label}` : [])).join(', ')

  function importList(): void {
    if (!dispatchCommands(plan.commands, 'importing an army list')) return
    showNotice(`Army list imported: ${summary}.`, 'good')
    onImported()
    onClose()
  }

  const splitUnit = useCallback(
    (index: number, existingUnit: KnownUnit): void => {
      const splitList = splitIntoCopies(list, index, existingUnit)
      setList(splitList)
      setChoices((before) => shiftChoices(before, index, splitList.units.length - list.units.length))
    },
    [list],
  )

  const backstories = createBackstoryOptions(campaign).map((option) => ({
    ...option,
    label: `${option.label} (${campaign.settings.backstoryCost} RP)`,
  }))
  const commonProps = { list, plan, choices, onChange: setChoices }
  return (
    <Dialog
      title={title}
      size="full"
      onClose={onClose}
      footer={
        <>
          <p role="status" className={styles.summary}>
            {formatCount(list.units.length, 'unit')}: {summary}
          </p>
          <Button onPress={onBack}>Back</Button>
          <Button variant="primary" disabledReason={getImportError(plan)} onPress={importList}>
            {countUnits('refused') > 0
              ? `Import without ${formatCount(countUnits('refused'), 'refused unit')}`
              : list.otherGame || plan.isUnrelated
                ? 'Import anyway'
                : 'Import'}
          </Button>
        </>
      }
    >
      <ListNotices {...commonProps} supply={createSupplyReport(campaign, force, list, plan)} />
      <UnitTable {...commonProps} crusade={hasCrusadeForces(campaign)} backstories={backstories} onSplit={splitUnit} />
      <UnlistedUnits {...commonProps} />
    </Dialog>
  )
}
