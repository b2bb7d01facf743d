import { Award } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { getActivePlayers } from '@shared/model/players'
import { labelSchema, type OwnerId } from '@shared/model/schemas'
import { getAwardPointsError } from '@shared/model/scoring'
import { getTeams, hasTeams } from '@shared/model/teams'
import { getScoreUnit, getScoring } from '@shared/rules/scoring/score'
import { sortByOrder } from '@shared/util/collections'
import { formatSignedNumber } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { Grid, Row, Section } from '@renderer/ui/Layout'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { CommandDialog } from '../../common/commands'
import { useCampaign } from '../../state/store'
import { AMOUNT_RANGE } from './ResultAmountFields'

function AwardDialog({ onClose }: { onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const presets = sortByOrder(getScoring(campaign).awards)
  const [{ name, points }, setAward] = useState({ name: presets[0]?.name ?? '', points: presets[0]?.points ?? 1 })
  const [owners, setOwners] = useState<OwnerId[]>([])
  const groups = [
    { title: 'To players', candidates: getActivePlayers(campaign) },
    ...(hasTeams(campaign) ? [{ title: 'To whole teams', candidates: getTeams(campaign) }] : []),
  ]
  return (
    <CommandDialog
      title="Give an award"
      size="medium"
      confirm="Give the award"
      command={
        owners.length > 0
          ? (getAwardPointsError(points) ?? { type: 'giveAward', owners, name: name.trim() || 'Award', points })
          : 'Choose who gets the award.'
      }
      onClose={onClose}
    >
      {presets.length > 1 && (
        <Row wrap gap={6}>
          {presets.map((preset) => (
            <Button
              key={preset.id}
              size="small"
              pressed={preset.name === name && preset.points === points}
              onPress={() => setAward(preset)}
            >
              {preset.name} · {formatSignedNumber(preset.points)}
            </Button>
          ))}
        </Row>
      )}
      <Grid min={160}>
        <TextField
          label="For"
          placeholder="Award"
          schema={labelSchema}
          value={name}
          onChange={(text) => setAward({ name: text, points })}
        />
        <NumberField
          label="Points"
          {...AMOUNT_RANGE}
          value={points}
          getValueError={getAwardPointsError}
          onChange={(amount) => setAward({ name, points: amount })}
        />
      </Grid>
      {groups.map(({ title, candidates }) => (
        <Section key={title} title={title} level={3}>
          <Grid min={170} gap={6}>
            {candidates.map((owner) => (
              <Checkbox
                key={owner.id}
                label={<PlayerBadge player={owner} />}
                value={owners.includes(owner.id)}
                onChange={(isChosen) =>
                  setOwners(isChosen ? [...owners, owner.id] : owners.filter((id) => id !== owner.id))
                }
              />
            ))}
          </Grid>
        </Section>
      ))}
    </CommandDialog>
  )
}

/** Renders nothing unless the score is in campaign points, and has awards or points for results. */
export function AwardButton({ size }: { size?: 'small' }): ReactElement | null {
  const campaign = useCampaign()
  const [isOpen, setIsOpen] = useState(false)
  const { awards, results } = getScoring(campaign)
  const usesAwards = Object.keys(awards).length > 0 || results === 'points'
  if (getScoreUnit(campaign) !== 'campaignPoints' || !usesAwards) return null
  return (
    <>
      <Button icon={Award} size={size} onPress={() => setIsOpen(true)}>
        Award…
      </Button>
      {isOpen && <AwardDialog onClose={() => setIsOpen(false)} />}
    </>
  )
}
