import { useMemo, useState, type ReactElement } from 'react'
import type { PlainCommand } from '@shared/game/commands'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Select } from '@renderer/ui/Select'
import { useCampaign } from '../../state/store'
import { NONE_ID } from '../../common/choices'
import { DECREE_PARAMETER_CHOICES, type DecreeParameter } from './field-options'
import { useDecreeRequest, type DecreeRequest, type DecreeValues } from './decree-state'
import { DecreeDialog } from './DecreeDialog'
import { getDecreeKinds } from './kinds'

interface ParameterFieldProps {
  parameter: DecreeParameter
  label: string
  value: string | null
  onChange(value: string): void
}

function ParameterField({ parameter, ...field }: ParameterFieldProps): ReactElement {
  const campaign = useCampaign()
  const options = useMemo(() => DECREE_PARAMETER_CHOICES[parameter](campaign), [parameter, campaign])
  const Field = parameter === 'hex' || parameter === 'wager' ? ComboBox : Select
  return (
    <Field {...field} options={options} disabledReason={options.length === 0 ? 'There is none at the moment.' : null} />
  )
}

export function DecreeForm({ request }: { request: DecreeRequest }): ReactElement {
  const kinds = getDecreeKinds(useCampaign())
  const [kindId, setKindId] = useState(request.kind ?? null)
  const [values, setValues] = useState<DecreeValues>({ against: NONE_ID, wager: NONE_ID, ...request.values })
  const kind = kinds.find(({ id }) => id === kindId)

  function buildCommand(): PlainCommand | string {
    if (!kind) return 'Choose what to decree.'
    const missingParameter = kind.parameters.find(([parameter]) => values[parameter] === undefined)
    return missingParameter
      ? `Fill in “${missingParameter[1]}”.`
      : kind.createCommand((parameter) => values[parameter] ?? '')
  }

  return (
    <DecreeDialog title="Decree" command={buildCommand()} onClose={() => useDecreeRequest.setState({ request: null })}>
      <Select
        label="What to decree"
        hint={!kind && 'Decrees about one unit are on its card, under Forces.'}
        options={kinds}
        value={kindId}
        onChange={setKindId}
        autoFocus
      />
      {kind?.parameters.map(([parameter, label]) => (
        <ParameterField
          key={parameter}
          parameter={parameter}
          label={label}
          value={values[parameter] ?? null}
          onChange={(value) => setValues({ ...values, [parameter]: value })}
        />
      ))}
    </DecreeDialog>
  )
}
