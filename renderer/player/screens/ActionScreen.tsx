import { useMemo, useState, type ReactElement } from 'react'
import type { FormValues } from '@shared/engine/prompt'
import type { RecordedAnswer } from '@shared/formats/submission/schema'
import { formatUnitNames } from '@shared/formats/submission/summary'
import type { Campaign } from '@shared/model/campaign'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { getForce, getRemainingSupply } from '@shared/rules/crusade/units'
import { formatCount } from '@shared/util/text-format'
import type { ActionForm } from '../forms/action-form'
import { getBattleForms } from '../forms/battle-forms'
import { getForceForms, getUnitForms } from '../forms/force-forms'
import { getRuleDataForms } from '../forms/rule-data-forms'
import { AnswerSteps } from '../prompts/AnswerSteps'
import { useDraft } from '../state/drafts'
import { navigateTo, type ActionScope, type Route } from '../state/navigation'
import { createRandomId } from '../state/outbox'
import { usePlayerState } from '../state/player-state'
import { FactList, Row, Section, TextLines } from '../ui/controls'
import { FormFields, parseFormInputs } from '../ui/fields'
import { NoticeScreen, Screen } from '../ui/Screen'
import { SendButton } from '../ui/SendButton'
import { useWalkthrough } from '../ui/useWalkthrough'

interface ActionTarget {
  scope: ActionScope
  /** The id of the player, force, unit or battle. */
  target: string
}

const FORM_QUERIES = { player: getRuleDataForms, force: getForceForms, unit: getUnitForms }

function useActionForms({ scope, target }: ActionTarget): { campaign: Campaign; forms: ActionForm[] } {
  const { player, campaign, forceCampaign } = usePlayerState()
  return useMemo(
    () =>
      scope === 'battle'
        ? { campaign, forms: getBattleForms(campaign, target, player) }
        : { campaign: forceCampaign, forms: FORM_QUERIES[scope](forceCampaign, target) },
    [campaign, forceCampaign, player, scope, target],
  )
}

/** A row for each form of the target. Those that cannot be used come last, and say why. */
export function ActionList({ title: heading, ...props }: ActionTarget & { title?: string }): ReactElement | null {
  const rows = useActionForms(props)
    .forms.toSorted((a, b) => Number(!!a.disabledReason) - Number(!!b.disabledReason))
    .map(({ id, title, price, priceText, disabledReason }) => (
      <Row
        key={id}
        title={title}
        detail={disabledReason}
        aside={price ? `${price.cost} RP` : priceText}
        isDisabled={!!disabledReason}
        onPress={() => navigateTo({ screen: 'action', ...props, action: id })}
      />
    ))
  if (rows.length === 0) return null
  return heading ? <Section title={heading}>{rows}</Section> : <>{rows}</>
}

function ActionEditor({
  scope,
  target,
  form,
  campaign,
}: ActionTarget & { form: ActionForm; campaign: Campaign }): ReactElement {
  const { player } = usePlayerState()
  const { fields, price } = form
  const [initialId] = useState(() => `u${createRandomId().slice(0, 12)}`)
  const draft = useDraft(`action/${scope}/${target}/${form.id}`, {
    newId: initialId,
    inputs: {} as FormValues,
    answers: [] as RecordedAnswer[],
  })
  const { newId, inputs, answers } = draft.value
  const values = parseFormInputs(fields, inputs)
  const { submission, events, steps } = useWalkthrough(
    campaign,
    typeof values === 'string' ? values : form.build(values, newId),
    answers,
  )
  const subject = scope === 'unit' ? formatUnitNames(campaign, [target]) : form.id === 'add' ? inputs.name : ''
  const title = `${form.title}${subject ? `: ${subject}` : ''}${price ? `, ${price.cost} RP` : ''}`
  const force = price && getForce(campaign, player)
  const nextRoute: Route = scope === 'battle' ? { screen: 'battle', battle: target } : { screen: 'force' }
  const stepEventCount = steps.flatMap((step) => step.events).length
  return (
    <Screen
      subtitle={scope === 'unit' ? String(subject) : form.title}
      // Prose is kept, in case the master returns it.
      footer={
        <SendButton
          kind={form.kind}
          {...{ submission, title, nextRoute }}
          onSent={form.kind === 'lore' || form.kind === 'story' ? undefined : draft.discard}
        />
      }
    >
      <div className="stack">
        <div className="card">
          <h2 className="title">{form.title}</h2>
          {form.detail && <p className="muted">{form.detail}</p>}
          {form.priceText && <FactList lines={[{ label: 'Cost', text: form.priceText }]} />}
          {price && force && (
            <FactList
              lines={[
                { label: 'Cost', text: `${price.cost} RP${price.reason ? ` = ${price.reason}` : ''}` },
                { label: 'In hand', text: `${getRequisitionPoints(campaign, force)} RP` },
                { label: 'Supply left', text: formatCount(getRemainingSupply(campaign, force), 'point') },
              ]}
            />
          )}
          <FormFields fields={fields} inputs={inputs} onChange={(next) => draft.update({ inputs: next })} />
        </div>
        <TextLines lines={events.slice(0, events.length - stepEventCount).map(({ text }) => text)} />
        <AnswerSteps steps={steps} answers={answers} onChange={(next) => draft.update({ answers: next })} />
      </div>
    </Screen>
  )
}

export function ActionScreen({ scope, target, action }: ActionTarget & { action: string }): ReactElement {
  const { campaign, forms } = useActionForms({ scope, target })
  const form = forms.find(({ id }) => id === action)
  return form ? (
    <ActionEditor {...{ scope, target, form, campaign }} />
  ) : (
    <NoticeScreen>That is no longer on offer.</NoticeScreen>
  )
}
