import { Plus, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces, hasMap } from '@shared/model/capabilities'
import { MAX_EFFECTS, PERCENT_RANGE, ruleEffectSchema, type RuleEffect } from '@shared/model/rule-effects'
import { CLAIM_TARGETS } from '@shared/model/settings/territory'
import { CAMPAIGN_POINTS } from '@shared/model/trackers'
import { CLAIM_TARGET_TEXTS } from '@shared/rules/rule-data/effect-format'
import { sortByOrder } from '@shared/util/collections'
import { Button, IconButton } from '@renderer/ui/Button'
import { Grid, Row, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { useCampaign } from '../../state/store'
import { AMOUNT_RANGE } from '../scoring/ResultAmountFields'

interface EffectChoice {
  id: RuleEffect['kind']
  label: string
  initial: RuleEffect
}

/** The effects that `campaign` can use, each with its initial value. */
function getEffectChoices(campaign: Campaign): (EffectChoice & { isAvailable: boolean })[] {
  const [isCrusade, isMap] = [hasCrusadeForces(campaign), hasMap(campaign)]
  const [tracker = CAMPAIGN_POINTS] = sortByOrder(campaign.trackers)
  const [table] = sortByOrder(campaign.ruleData.tables)
  const choices: [string, RuleEffect, boolean][] = [
    ['Change a tracker', { kind: 'tracker', tracker: tracker.id, amount: 1 }, true],
    ['Change RP', { kind: 'rp', amount: 1 }, isCrusade],
    ['Change a unit’s XP', { kind: 'xp', amount: 1 }, isCrusade],
    ['Grant a Battle Honour', { kind: 'grantHonour', name: '', text: '' }, isCrusade],
    ['Remove a Battle Honour', { kind: 'removeHonour' }, isCrusade],
    ['Give a scar', { kind: 'grantScar', name: '', text: '' }, isCrusade],
    ['Remove a scar', { kind: 'removeScar' }, isCrusade],
    ['Claim hexes', { kind: 'claimHex', count: 1, target: 'neutral' }, isMap],
    ['Lose a hex', { kind: 'loseHex' }, isMap],
    ['Build on a hex', { kind: 'build', isFree: true }, Object.keys(campaign.ruleData.buildings).length > 0],
    ['Repair a hex', { kind: 'repairHex' }, isMap],
    ['Note for the next battle', { kind: 'battleNote', text: '' }, true],
    ['Points in the next battle', { kind: 'battlePercent', percent: 10 }, true],
    ['Roll on a table', { kind: 'rollTable', table: table?.id ?? '' }, table !== undefined],
  ]
  return choices.map(([label, initial, isAvailable]) => ({ id: initial.kind, label, initial, isAvailable }))
}

const BUILD_COSTS = [
  { id: 'free', label: 'Free' },
  { id: 'paid', label: 'At its usual cost' },
]

function EffectFields({
  effect,
  onChange,
}: {
  effect: RuleEffect
  onChange(effect: RuleEffect): void
}): ReactElement | null {
  const campaign = useCampaign()
  const issues = ruleEffectSchema.safeParse(effect).error?.issues
  const getError = (field: string): string | undefined => issues?.find(({ path }) => path[0] === field)?.message
  const createChoices = (items: { id: string; name: string }[]): { id: string; label: string }[] =>
    items.map(({ id, name }) => ({ id, label: name }))
  switch (effect.kind) {
    case 'tracker':
    case 'rp':
    case 'xp':
      return (
        <>
          {effect.kind === 'tracker' && (
            <Select
              label="Tracker"
              options={createChoices([...sortByOrder(campaign.trackers), CAMPAIGN_POINTS])}
              value={effect.tracker}
              onChange={(tracker) => onChange({ ...effect, tracker })}
            />
          )}
          <NumberField
            label="Change by"
            {...AMOUNT_RANGE}
            value={effect.amount}
            error={getError('amount')}
            onChange={(amount) => onChange({ ...effect, amount })}
          />
        </>
      )
    case 'grantHonour':
    case 'grantScar':
      return (
        <>
          <TextField
            label={effect.kind === 'grantScar' ? 'Scar' : 'Battle Trait'}
            placeholder={effect.kind === 'grantScar' ? undefined : 'The player’s choice'}
            value={effect.name}
            error={getError('name')}
            onChange={(name) => onChange({ ...effect, name })}
          />
          {effect.name !== '' && (
            <TextField
              label="Its rule"
              value={effect.text}
              error={getError('text')}
              onChange={(text) => onChange({ ...effect, text })}
            />
          )}
        </>
      )
    case 'claimHex':
      return (
        <>
          <NumberField
            label="Hexes"
            min={1}
            max={10}
            value={effect.count}
            error={getError('count')}
            onChange={(count) => onChange({ ...effect, count })}
          />
          <Select
            label="Which hexes"
            options={CLAIM_TARGETS.map((id) => ({ id, label: CLAIM_TARGET_TEXTS[id] }))}
            value={effect.target}
            onChange={(target) => onChange({ ...effect, target })}
          />
        </>
      )
    case 'build':
      return (
        <Select
          label="Building cost"
          options={BUILD_COSTS}
          value={effect.isFree ? 'free' : 'paid'}
          onChange={(id) => onChange({ ...effect, isFree: id === 'free' })}
        />
      )
    case 'battleNote':
      return (
        <TextField
          label="Note"
          value={effect.text}
          error={getError('text')}
          onChange={(text) => onChange({ ...effect, text })}
        />
      )
    case 'battlePercent':
      return (
        <NumberField
          label="Extra points, %"
          {...PERCENT_RANGE}
          step={5}
          value={effect.percent}
          error={getError('percent')}
          onChange={(percent) => onChange({ ...effect, percent })}
        />
      )
    case 'rollTable':
      return (
        <Select
          label="Table"
          options={createChoices(sortByOrder(campaign.ruleData.tables))}
          value={effect.table}
          onChange={(table) => onChange({ ...effect, table })}
        />
      )
    default:
      return null
  }
}

interface Props {
  value: readonly RuleEffect[]
  /** Called on every keystroke, so the list may be invalid. Check it with `ruleEffectsSchema`. */
  onChange(effects: RuleEffect[]): void
}

export function EffectListEditor({ value, onChange }: Props): ReactElement {
  const choices = getEffectChoices(useCampaign())
  const setEffect = (index: number, effect: RuleEffect | undefined): void =>
    effect && onChange(value.toSpliced(index, 1, effect))
  return (
    <Stack gap={8}>
      {value.map((effect, index) => (
        <Row key={`${index}/${value.length}`} role="group" aria-label={`Effect ${index + 1}`} align="end">
          <Grid min={170} style={{ flex: 1 }}>
            <Select
              label="Effect"
              options={choices.filter(({ id, isAvailable }) => isAvailable || id === effect.kind)}
              value={effect.kind}
              onChange={(kind) => setEffect(index, choices.find(({ id }) => id === kind)?.initial)}
            />
            <EffectFields key={effect.kind} effect={effect} onChange={(changed) => setEffect(index, changed)} />
          </Grid>
          <IconButton
            icon={Trash2}
            label={`Remove effect ${index + 1}`}
            onPress={() => onChange(value.toSpliced(index, 1))}
          />
        </Row>
      ))}
      <Row>
        <Button
          icon={Plus}
          size="small"
          variant="quiet"
          disabledReason={value.length >= MAX_EFFECTS ? `There can be at most ${MAX_EFFECTS} effects.` : null}
          onPress={() => setEffect(value.length, choices[0]?.initial)}
        >
          Add an effect
        </Button>
      </Row>
    </Stack>
  )
}
