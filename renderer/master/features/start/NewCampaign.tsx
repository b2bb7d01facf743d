import { addWeeks } from 'date-fns/addWeeks'
import { formatISO } from 'date-fns/formatISO'
import { useState, type ReactElement } from 'react'
import { STARTER_PACK } from '@shared/content/starter-pack'
import type { Command } from '@shared/game/commands'
import { hasMap, hasTerritoryMode } from '@shared/model/capabilities'
import { createMalacusTemplate, createInitialCampaign, type CampaignTemplate } from '@shared/game/create-campaign'
import { applyStartingRules, STARTING_TEMPLATES } from '@shared/game/starting-templates'
import {
  createEmptyTerritoryTemplate,
  generateSitesTemplate,
  generateTerritoryTemplate,
  getDefaultTerritorySize,
  parseSiteNames,
} from '@shared/game/territory-template'
import type { Campaign } from '@shared/model/campaign'
import { getWeekStart } from '@shared/rules/turn/calendar'
import { KEYED_SEED_PREFIX } from '@shared/engine/dice'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Section } from '@renderer/ui/Layout'
import { MapChooser } from '../editor/MapChooser'
import { SharedFilePicker } from '../editor/SharedFilePicker'
import { createEmptyTemplate, getSourceError, getTemplateSource } from '../editor/map-sources'
import { tryParse } from '@shared/util/parse-result'
import { createLazyComponent } from '../../common/lazy'
import { createCampaign } from '../../state/files'
import { useCampaignFormDraft, type CampaignForm } from './campaign-draft'
import { CampaignStep } from './CampaignStep'
import { fillTeams, getTeamOptions } from './form-teams'
import { resolvePlayerDetails } from './PlayerRows'
import { TeamsStep } from './TeamsStep'
import { createTerritoryChoice, TerritoryMapChooser } from '../editor/TerritoryMapChooser'
import styles from './start.module.css'

const PastePlayersDialog = createLazyComponent(async () => (await import('./PastePlayersDialog')).PastePlayersDialog)

const STEP_TITLES = { campaign: 'New campaign', teams: 'Choose the teams', map: 'Choose the map' }
type Step = keyof typeof STEP_TITLES

function getNextMonday(): string {
  return getWeekStart(formatISO(addWeeks(new Date(), 1), { representation: 'date' }))
}

export function NewCampaignDialog({ onClose }: { onClose(): void }): ReactElement {
  const [step, setStep] = useState<Step>('campaign')
  const [isPasting, setIsPasting] = useState(false)
  const draft = useCampaignFormDraft()
  const startingTemplate = STARTING_TEMPLATES[draft.value.preset]
  const { modes } = startingTemplate
  const form = {
    ...draft.value,
    start: draft.value.start ?? getNextMonday(),
    usesTeams: draft.value.usesTeams ?? startingTemplate.hasTeams ?? false,
  }
  const updateForm = (changes: Partial<CampaignForm>): void => draft.setValue((value) => ({ ...value, ...changes }))
  const [template, setTemplate] = useState<CampaignTemplate>(createMalacusTemplate)
  const [territory, setTerritory] = useState(createTerritoryChoice)
  const [errorMessage, setErrorMessage] = useState<string | null>(null)

  const isTerritory = hasTerritoryMode(modes)
  const steps: Step[] = ['campaign']
  if (form.usesTeams) steps.push('teams')
  if (hasMap(modes)) steps.push('map')
  const [previousStep, nextStep] = [steps[steps.indexOf(step) - 1], steps[steps.indexOf(step) + 1]]
  const teams = form.usesTeams ? getTeamOptions(form) : []
  const ownerIds = [
    ...teams.map((_, index) => `team${index + 1}`),
    ...form.rows.flatMap((_, index) =>
      teams.some((team) => team.playerIndexes.includes(index)) ? [] : `p${index + 1}`,
    ),
  ]
  const hexCount = territory.hexCount ?? getDefaultTerritorySize(form.rows.length)
  const territorySource = territory.source ?? (startingTemplate.hasNamedSites ? 'sites' : 'generated')
  const hasFileSource = getTemplateSource(template)?.kind === 'file'
  const usesFile = isTerritory ? territorySource === 'file' : hasFileSource
  const fileTemplate = hasFileSource ? template : createEmptyTemplate({ kind: 'file' })
  // A league has its file picker on the first step.
  const checksSource = usesFile && (step === 'map' || !hasMap(modes))
  const sourceError = checksSource ? getSourceError(fileTemplate, hasMap(modes)) : null
  const getDefaultName = (mapName: string): string =>
    hasMap(modes) ? `War for ${mapName || 'the Sector'}` : startingTemplate.name

  /** The rules of a shared file replace those of the starting template. */
  function resolveTemplate(): CampaignTemplate {
    if (usesFile) return fileTemplate
    return applyStartingRules(isTerritory ? createTerritoryTemplate() : template, startingTemplate)
  }

  function createTerritoryTemplate(): CampaignTemplate {
    if (step !== 'map' || territorySource === 'empty') return createEmptyTerritoryTemplate()
    return territorySource === 'sites'
      ? generateSitesTemplate(parseSiteNames(territory.sitesText), territory.usesInfluence, territory.seed)
      : generateTerritoryTemplate(ownerIds, hexCount, territory.seed)
  }

  function buildCampaign(seed: string): Campaign {
    const resolvedTemplate = resolveTemplate()
    const packCommands: Command[] =
      startingTemplate.offersStarterPack && form.usesStarterPack ? [{ type: 'importRulePack', pack: STARTER_PACK }] : []
    return createInitialCampaign({
      name: form.name.trim() || getDefaultName(resolvedTemplate.map.name),
      preset: modes.forceSystem === 'classic' ? 'classic' : 'crusadeMap',
      mapMode: modes.mapMode,
      seed,
      start: form.start,
      firstTurn: form.firstTurn,
      players: resolvePlayerDetails(form.rows),
      teams,
      template: { ...resolvedTemplate, commands: [...packCommands, ...resolvedTemplate.commands] },
    })
  }

  function discardAndClose(): void {
    draft.discard()
    onClose()
  }

  async function submitStep(): Promise<void> {
    if (sourceError) return setErrorMessage(sourceError)
    const { value: campaign, refusal } = tryParse(() => buildCampaign(KEYED_SEED_PREFIX + crypto.randomUUID()))
    setErrorMessage(refusal ?? null)
    if (!campaign) return
    if (nextStep === 'teams') draft.setValue((value) => ({ ...value, ...fillTeams(value) }))
    if (nextStep) setStep(nextStep)
    else if (await createCampaign(campaign)) discardAndClose()
  }

  const filePicker = <SharedFilePicker value={template} onChange={setTemplate} />
  const footer = (
    <>
      <p role="alert" className={styles.problem}>
        {errorMessage}
      </p>
      {previousStep ? (
        <Button onPress={() => setStep(previousStep)}>Back</Button>
      ) : (
        <Button onPress={discardAndClose}>Cancel</Button>
      )}
      <Button variant="primary" type="submit" disabledReason={sourceError}>
        {nextStep ? `Next: the ${nextStep}` : 'Create campaign'}
      </Button>
    </>
  )
  return (
    <>
      <Dialog
        title={STEP_TITLES[step]}
        size="large"
        onClose={onClose}
        onSubmit={() => void submitStep()}
        footer={footer}
      >
        {step === 'campaign' && (
          <CampaignStep
            form={form}
            defaultName={getDefaultName(isTerritory ? '' : template.map.name)}
            onChange={updateForm}
            onPastePlayers={() => setIsPasting(true)}
          >
            {!hasMap(modes) && (
              <Section title="Start from shared house rules (optional)" level={3}>
                {filePicker}
              </Section>
            )}
          </CampaignStep>
        )}
        {step === 'teams' && <TeamsStep form={form} onChange={updateForm} />}
        {step === 'map' && !isTerritory && (
          <MapChooser players={form.rows.length} value={template} onChange={setTemplate} />
        )}
        {step === 'map' && isTerritory && (
          <TerritoryMapChooser
            value={{ ...territory, source: territorySource, hexCount }}
            sideCount={ownerIds.length}
            preview={tryParse(() => buildCampaign('preview')).value ?? null}
            filePicker={filePicker}
            onChange={(changes) => setTerritory({ ...territory, ...changes })}
          />
        )}
      </Dialog>
      {isPasting && <PastePlayersDialog onChange={updateForm} onClose={() => setIsPasting(false)} />}
    </>
  )
}
