import { X } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { z } from 'zod'
import { hasArmies } from '@shared/model/capabilities'
import { labelSchema, type HexId } from '@shared/model/schemas'
import { getHex, getHexes, formatHexTitle } from '@shared/model/hexes'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { getGrantWarnings } from '@shared/rules/turn/player-commands'
import { Button } from '@renderer/ui/Button'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Row, Stack } from '@renderer/ui/Layout'
import { Callout, MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { useCampaign } from '../../state/store'
import { getHexChoices, getTeamChoices, NONE_ID } from '../../common/choices'
import { CommandDialog, useCommandError } from '../../common/commands'
import { navigateTo } from '../../state/navigation'
import { createEmptyPlayerDetails, PLAYER_DETAIL_FIELDS, playerDraftSchema } from './details'
import { AppearancePicker } from './AppearancePicker'
import { HexPickerMap } from '../prompts/PickingMap'
import { useDraft } from '../../state/drafts'
import styles from './players.module.css'
import { getTeams, hasTeams } from '@shared/model/teams'
import { Select } from '@renderer/ui/Select'

const joinFormSchema = z.object({ details: playerDraftSchema, hexes: z.array(z.string()), team: z.string().optional() })

export function JoinDialog({ onClose }: { onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const [initialValue] = useState<z.infer<typeof joinFormSchema>>(() => ({
    details: createEmptyPlayerDetails(Object.values(campaign.players)),
    hexes: [],
  }))
  const draft = useDraft({ field: 'new-player', schema: joinFormSchema, initialValue })
  const { details } = draft.value
  // The map may have been edited since the draft was stored.
  const hexes = useMemo(
    () => draft.value.hexes.filter((id) => getHexes(campaign).some((hex) => hex.id === id)),
    [campaign, draft.value.hexes],
  )
  const setDetails = (newDetails: typeof details): void => draft.setValue({ ...draft.value, details: newDetails })
  const setHexes = (newHexes: HexId[]): void => draft.setValue({ ...draft.value, hexes: newHexes })
  const isLateJoin = hasArmies(campaign) && campaign.phase !== 'setup'
  const team = campaign.teams[draft.value.team ?? '']?.id
  const command = { type: 'addPlayer', details, hexes, ...(team && { team }), usesUnusedNames: true } as const
  const commandError = useCommandError(command)
  const warnings = getGrantWarnings(campaign, hexes)
  const options = useMemo(() => getHexChoices(campaign, getHexes(campaign)), [campaign])
  const overlay = useMemo((): Overlay => ({ highlights: [{ hexes, tone: 'selected' }] }), [hexes])
  const toggleHex = (hex: HexId): void =>
    setHexes(hexes.includes(hex) ? hexes.filter((id) => id !== hex) : [...hexes, hex])

  return (
    <CommandDialog
      title={isLateJoin ? 'A player joins late' : 'Add a player'}
      size={isLateJoin ? 'large' : 'small'}
      confirm="Add the player"
      command={commandError ?? command}
      draft={draft}
      onClose={onClose}
      onDone={() => isLateJoin && navigateTo('map', null)}
    >
      <div className={isLateJoin ? styles.joining : undefined}>
        <Stack gap={10}>
          <Row>
            <AppearancePicker
              ownerName="the new player"
              appearance={details}
              onChange={(look) => setDetails({ ...details, ...look })}
            />
            <MutedText small>Colour and emblem</MutedText>
          </Row>
          {PLAYER_DETAIL_FIELDS.map((field) => (
            <TextField
              key={field.key}
              label={field.label}
              autoFocus={field.key === 'name'}
              value={details[field.key]}
              schema={labelSchema}
              onChange={(text) => setDetails({ ...details, [field.key]: text })}
            />
          ))}
          {hasTeams(campaign) && (
            <Select
              label="Team"
              options={getTeamChoices(getTeams(campaign))}
              value={team ?? NONE_ID}
              onChange={(id) => draft.setValue({ ...draft.value, team: id })}
            />
          )}
          {isLateJoin && (
            <>
              <ComboBox
                label="Grant a port and other hexes"
                hint="Or click them on the map."
                options={options}
                value={null}
                onChange={toggleHex}
              />
              <Row wrap gap={4}>
                {hexes.map((hex) => (
                  <Button key={hex} size="small" icon={X} tip="Take it off the list" onPress={() => toggleHex(hex)}>
                    {formatHexTitle(campaign, getHex(campaign, hex))}
                  </Button>
                ))}
              </Row>
              <div role="status">
                {warnings.length > 0 && (
                  <Callout tone="bad">
                    {warnings.map((warning) => (
                      <p key={warning}>{warning}</p>
                    ))}
                  </Callout>
                )}
              </div>
            </>
          )}
          {commandError && details.name.trim() !== '' && <Callout>{commandError}</Callout>}
        </Stack>
        {isLateJoin && <HexPickerMap campaign={campaign} label="Hexes to grant" overlay={overlay} onPick={toggleHex} />}
      </div>
    </CommandDialog>
  )
}
