import type { ChoiceOption, FormField, FormValues } from '@shared/engine/prompt'
import type { PlayerAction } from '@shared/formats/submission/actions'
import type { SubmissionContent, SubmissionKind } from '@shared/formats/submission/schema'
import { LIMITS } from '@shared/model/limits'

/** A purchase or change that `ActionScreen` shows as a form. */
export interface ActionForm {
  /** Unique among the forms of its force, unit or battle. */
  id: string
  kind: SubmissionKind
  title: string
  detail?: string
  /** The RP, and their calculation. */
  price?: { cost: number; reason: string | null }
  /** A price in any currency, for a form without `price`. */
  priceText?: string
  disabledReason?: string | null
  fields: FormField[]
  /** `values` has a valid value for every field. `newId` is for a unit that it creates. */
  build(values: FormValues, newId: string): SubmissionContent
}

export function createTextField(key: string, label: string, initial = '', optional = false): FormField {
  return { key, label, type: 'text', initial, optional }
}

export function createNumberField(
  key: string,
  label: string,
  initial: number,
  min = 0,
  max: number = LIMITS.points,
): FormField {
  return { key, label, type: 'number', initial, min, max }
}

export function createSwitchField(key: string, label: string, initial = false): FormField {
  return { key, label, type: 'switch', initial }
}

export function createSelectField(
  key: string,
  label: string,
  options: ChoiceOption[],
  initial = options[0]?.id ?? '',
): FormField {
  return { key, label, type: 'select', options, initial }
}

export function createNamedOptions(items: readonly { id: string; name: string }[]): ChoiceOption[] {
  return items.map(({ id, name }) => ({ id, label: name }))
}

export function createLoreForm(force: string, unit: string | null, lore = ''): ActionForm {
  return {
    id: 'lore',
    kind: 'lore',
    title: 'Write its lore',
    detail: 'Everyone can read it.',
    fields: [{ key: 'text', label: 'Lore', type: 'text', initial: lore, optional: true, maxLength: LIMITS.lore }],
    build: ({ text }) => ({ kind: 'lore', force, unit, text: String(text) }),
  }
}

/** The fields of `details` that differ from `unit`, so that an edit does not revert the master's changes to the others. */
export function pickChangedFields<Details extends object>(unit: NoInfer<Details>, details: Details): Partial<Details> {
  const entries = Object.entries(details).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(unit[key as keyof Details]),
  )
  return Object.fromEntries(entries) as Partial<Details>
}

type ActionFormFields<Action> = Omit<ActionForm, 'kind' | 'build'> & {
  build(values: FormValues, newId: string): Action
}

export function createPurchaseForm({ build, ...form }: ActionFormFields<PlayerAction<'purchase'>>): ActionForm {
  return { ...form, kind: 'purchase', build: (...inputs) => ({ kind: 'purchase', actions: [build(...inputs)] }) }
}

export function createRosterForm({ build, ...form }: ActionFormFields<PlayerAction<'roster'>>): ActionForm {
  return { ...form, kind: 'roster', build: (...inputs) => ({ kind: 'roster', actions: [build(...inputs)] }) }
}

export function createBattleForm(
  battle: string,
  { build, ...form }: ActionFormFields<PlayerAction<'battle'>>,
): ActionForm {
  return {
    ...form,
    kind: 'muster',
    build: (...inputs) => ({ kind: 'muster', battle, units: null, actions: [build(...inputs)] }),
  }
}
