import { RefreshCw } from 'lucide-react'
import { useState, type ReactElement, type ReactNode } from 'react'
import type { Command } from '@shared/game/commands'
import type { CampaignTemplate } from '@shared/game/create-campaign'
import { applyCommands } from '@shared/game/reducer'
import {
  createEmptyTerritoryTemplate,
  generateSitesTemplate,
  generateTerritoryTemplate,
  getDefaultTerritorySize,
  parseSiteNames,
} from '@shared/game/territory-template'
import { hasTerritoryMode } from '@shared/model/capabilities'
import { getActiveOwners } from '@shared/model/owners'
import { assertNoError } from '@shared/util/errors'
import { getActivePlayers } from '@shared/model/players'
import { getReshapeError } from '@shared/rules/editor/edit-guards'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { MutedText } from '@renderer/ui/Text'
import { dispatchCommands, useCampaign } from '../../state/store'
import { MapChooser } from './MapChooser'
import { createEmptyTemplate, generateTemplateForPlayers, getSourceError, getTemplateSource } from './map-sources'
import { SharedFilePicker } from './SharedFilePicker'
import { createTerritoryChoice, TerritoryMapChooser } from './TerritoryMapChooser'
import { tryParse } from '@shared/util/parse-result'

interface DialogProps {
  onClose(): void
}

interface FrameProps extends DialogProps {
  commands: Command[]
  error: string | null
  children: ReactNode
}

function ReplaceMapFrame({ commands, error, onClose, children }: FrameProps): ReactElement {
  return (
    <Dialog
      title="Replace the map"
      size="large"
      onClose={onClose}
      footer={
        <>
          <MutedText>This campaign keeps its own house rules.</MutedText>
          <Button onPress={onClose}>Cancel</Button>
          <Button variant="primary" disabledReason={error} onPress={() => dispatchCommands(commands) && onClose()}>
            Use this map
          </Button>
        </>
      }
    >
      {children}
    </Dialog>
  )
}

function createReplaceCommand({ map, notes }: CampaignTemplate): Command {
  return { type: 'replaceMap', map, notes }
}

function ReplaceArmyMapDialog({ onClose }: DialogProps): ReactElement {
  const playerCount = getActivePlayers(useCampaign()).length
  const [template, setTemplate] = useState(() => generateTemplateForPlayers(playerCount, null))
  return (
    <ReplaceMapFrame
      commands={[createReplaceCommand(template)]}
      error={getSourceError(template, true)}
      onClose={onClose}
    >
      <MapChooser players={playerCount} value={template} onChange={setTemplate} />
    </ReplaceMapFrame>
  )
}

function ReplaceTerritoryDialog({ onClose }: DialogProps): ReactElement {
  const campaign = useCampaign()
  const [choice, setChoice] = useState(createTerritoryChoice)
  const [fileTemplate, setFileTemplate] = useState(() => createEmptyTemplate({ kind: 'file' }))
  const ownerIds = getActiveOwners(campaign).map(({ id }) => id)
  const hexCount = choice.hexCount ?? getDefaultTerritorySize(getActivePlayers(campaign).length)

  function buildCommands(): Command[] {
    if (choice.source === 'empty') return [createReplaceCommand(createEmptyTerritoryTemplate())]
    if (choice.source === 'file') {
      assertNoError(getSourceError(fileTemplate, true))
      return [createReplaceCommand(fileTemplate)]
    }
    if (choice.source === 'sites')
      return [createReplaceCommand(generateSitesTemplate(parseSiteNames(choice.sitesText), false, choice.seed))]
    const template = generateTerritoryTemplate(ownerIds, hexCount, choice.seed)
    return [createReplaceCommand(template), ...template.commands]
  }

  const { value, refusal } = tryParse(() => {
    const commands = buildCommands()
    return { commands, preview: applyCommands(campaign, commands, 0).campaign }
  })
  return (
    <ReplaceMapFrame commands={value?.commands ?? []} error={refusal ?? null} onClose={onClose}>
      <TerritoryMapChooser
        value={{ ...choice, source: choice.source ?? 'generated', hexCount }}
        keepsRules
        sideCount={ownerIds.length}
        preview={value?.preview ?? null}
        filePicker={
          <SharedFilePicker
            value={fileTemplate}
            onChange={(template) =>
              setFileTemplate(getTemplateSource(template) ? template : createEmptyTemplate({ kind: 'file' }))
            }
          />
        }
        onChange={(changes) => setChoice({ ...choice, ...changes })}
      />
    </ReplaceMapFrame>
  )
}

export function ReplaceMapButton(): ReactElement {
  const campaign = useCampaign()
  const [open, setOpen] = useState(false)
  const ReplaceMapDialog = hasTerritoryMode(campaign) ? ReplaceTerritoryDialog : ReplaceArmyMapDialog
  return (
    <>
      <Button icon={RefreshCw} disabledReason={getReshapeError(campaign)} onPress={() => setOpen(true)}>
        Replace…
      </Button>
      {open && <ReplaceMapDialog onClose={() => setOpen(false)} />}
    </>
  )
}
