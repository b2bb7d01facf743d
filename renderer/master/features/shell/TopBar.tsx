import { ChevronRight, FileDown, Redo2, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Phase } from '@shared/model/campaign'
import { PHASE_NAMES, getTurnPhases } from '@shared/rules/turn/phases'
import { Button, IconButton } from '@renderer/ui/Button'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { Logo } from '@renderer/ui/Picture'
import { Row } from '@renderer/ui/Layout'
import { SaveStatus } from '../files/SaveStatus'
import { redoChange, undoChange, useCampaign, useHistory } from '../../state/store'
import { PhonesButton } from '../phones/PhonesButton'
import { ProjectorButton } from '../projector/ProjectorButton'
import styles from './TopBar.module.css'
import { findAct } from '@shared/model/acts'

export async function exportReport(): Promise<void> {
  await (await import('../reports/exports')).exportTurnReport()
}

function PhaseIndicator(): ReactElement {
  const campaign = useCampaign()
  const { phase } = campaign
  const turnPhases = getTurnPhases(campaign)
  const phases: Phase[] = phase === 'ended' ? [phase] : phase === 'setup' ? [phase, ...turnPhases] : turnPhases
  return (
    <ol aria-label="Phases" className={styles.phases}>
      {phases.map((step, index) => (
        <li key={step} aria-current={step === phase ? 'step' : undefined}>
          {index > 0 && <ChevronRight size={13} aria-hidden />}
          <span>{PHASE_NAMES[step]}</span>
        </li>
      ))}
    </ol>
  )
}

export function TopBar(): ReactElement {
  const { campaign, undoSteps, redoSteps } = useHistory()
  const act = findAct(campaign, campaign.turn)
  const steps = [
    { label: 'Undo', icon: Undo2, run: undoChange, step: undoSteps.at(-1) },
    { label: 'Redo', icon: Redo2, run: redoChange, step: redoSteps.at(-1) },
  ]
  return (
    <header className={styles.bar}>
      <Row gap={16} className={styles.title}>
        <Logo image={campaign.pictures.logo} height="32px" />
        <h1 className={styles.name} title={campaign.name}>
          {campaign.name}
        </h1>
        <span className={styles.turn}>{`Turn ${campaign.turn} of ${campaign.settings.turns}`}</span>
        {act && (
          <span className={styles.act} title={act.name}>
            {act.name}
          </span>
        )}
      </Row>
      <PhaseIndicator />
      <Row gap={12} className={styles.tools}>
        <SaveStatus />
        <Row gap={0}>
          {steps.map(({ label, icon, run, step }) => (
            <IconButton
              key={label}
              {...REPEATABLE_PROPS}
              icon={icon}
              label={label}
              tip={step && `${label} ${step.label}`}
              disabledReason={step ? null : `Nothing to ${label.toLowerCase()}.`}
              onPress={run}
            />
          ))}
        </Row>
        <PhonesButton />
        <ProjectorButton />
        <Button icon={FileDown} onPress={() => void exportReport()}>
          Export turn report
        </Button>
      </Row>
    </header>
  )
}
