import type { ArmyList } from '@shared/formats/army-list/army-list'
import type { ImportChoices, ImportPlan, PlannedUnit } from '@shared/formats/army-list/import-plan/plan'
import type { KnownUnit } from '@shared/formats/army-list/import-plan/unit-importer'
import type { UnitChoice } from '@shared/formats/army-list/import-plan/resolve-unit'

/** The props shared by the preview's components. */
export interface PlanProps {
  list: ArmyList
  plan: ImportPlan
  choices: ImportChoices
  onChange(change: (choices: ImportChoices) => ImportChoices): void
}

/** Replaces the listed unit at `index` by copies of `existingUnit`. */
export type SplitHandler = (index: number, existingUnit: KnownUnit) => void

/** The props of a field in one unit's row. */
export interface RowFieldProps {
  row: PlannedUnit
  onChoose(choice: UnitChoice): void
}
