import { useMemo, type ReactElement } from 'react'
import { Picture } from '@renderer/ui/Picture'
import type { ForceCard, LabelledLine, UnitCard } from '@shared/engine/force-rules'
import { getForceRules } from '@shared/game/presets'
import type { LedgerEntry } from '@shared/model/crusade'
import { formatLedgerReason, getForceLedger } from '@shared/rules/crusade/ledger'
import { findUnit } from '@shared/rules/crusade/units'
import { createUpgradeLines } from '@shared/rules/rule-data/purchases'
import { formatCount, formatNumber, formatSignedNumber } from '@shared/util/text-format'
import { addForceTrackers } from '@shared/views/public/trackers'
import { navigateTo } from '../../state/navigation'
import { usePlayerState } from '../../state/player-state'
import { Disclosure, FactList, Row, Section } from '../../ui/controls'
import { NoticeScreen, Screen } from '../../ui/Screen'
import { ActionList } from '../ActionScreen'

function useForceCards(): ForceCard[] {
  const { forceCampaign: campaign, player } = usePlayerState()
  return useMemo(() => {
    const cards = getForceRules(campaign).createCards(campaign)
    return cards.flatMap((card) => (card.player === player ? addForceTrackers(campaign, card, player) : []))
  }, [campaign, player])
}

function Figures({ figures }: { figures: readonly LabelledLine[] }): ReactElement {
  return (
    <dl className="figures">
      {figures.map(({ label, text }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  )
}

/** Newest first. */
function Ledger({ title, entries }: { title: string; entries: readonly LedgerEntry[] }): ReactElement | null {
  const { forceCampaign } = usePlayerState()
  if (entries.length === 0) return null
  const lines = entries.toReversed().map((entry) => ({
    label: formatSignedNumber(entry.amount),
    text: `${formatLedgerReason(forceCampaign, entry) || 'Adjusted by hand'}${entry.turn > 0 ? ` · turn ${entry.turn}` : ''}`,
  }))
  return (
    <Disclosure title={title}>
      <FactList lines={lines} />
    </Disclosure>
  )
}

function formatUnitSummary({ figures, lines, unavailable }: UnitCard): string {
  const figureTexts = figures.slice(0, 2).map(({ label, text }) => (label === 'Rank' ? text : `${label} ${text}`))
  return [unavailable, ...figureTexts, ...lines.map(({ label }) => label)].filter(Boolean).join(' · ')
}

export function ForceScreen(): ReactElement {
  const { forceCampaign: campaign, player, pending } = usePlayerState()
  const upgradeLines = createUpgradeLines(campaign, player)
  const cards = useForceCards()
  const waitingCount = pending.filter(({ kind }) => ['report', 'purchase', 'roster', 'lore'].includes(kind)).length
  return (
    <Screen subtitle="Your force">
      {waitingCount > 0 && (
        <p role="status" data-tone="accent">
          Includes {formatCount(waitingCount, 'change')} that the master has yet to accept.
        </p>
      )}
      {cards.length === 0 && <p className="card">You have no army yet.</p>}
      {cards.map(({ id, name, figures, lore, units }) => {
        const force = campaign.crusade.forces[id]
        return (
          <Section key={id} title={force ? 'Order of Battle' : name}>
            <div className="card">
              <Figures figures={figures} />
              {lore && <p className="prose">{lore}</p>}
              {force && <Ledger title="Requisition ledger" entries={getForceLedger(campaign, force)} />}
            </div>
            {units.map((unit) => (
              <Row
                key={unit.id}
                title={unit.name}
                detail={formatUnitSummary(unit)}
                aside={`${formatNumber(unit.points)} pts`}
                onPress={() => navigateTo({ screen: 'unit', unit: unit.id })}
              />
            ))}
            <h3 className="heading">Changes</h3>
            <Row title="Paste an army list" onPress={() => navigateTo({ screen: 'list', force: id })} />
            <ActionList scope="force" target={id} />
          </Section>
        )
      })}
      {upgradeLines.length > 0 && (
        <Section title="Upgrades">
          <div className="card">
            <FactList lines={upgradeLines} />
          </div>
        </Section>
      )}
      <ActionList title="Campaign extras" scope="player" target={player} />
    </Screen>
  )
}

export function UnitScreen({ unitId }: { unitId: string }): ReactElement {
  const { view, forceCampaign } = usePlayerState()
  const findCard = (cards: ForceCard[]): UnitCard | undefined =>
    cards.flatMap(({ units }) => units).find(({ id }) => id === unitId)
  const unit = findCard(useForceCards())
  if (!unit) return <NoticeScreen>That unit is no longer in your force.</NoticeScreen>
  const facts = [
    unit.datasheet !== unit.name && unit.datasheet,
    formatCount(unit.points, 'point'),
    formatCount(unit.models, 'model'),
    ...unit.keywords,
  ]
  return (
    <Screen subtitle="Your force">
      <div className="card">
        <Picture image={findCard(view.forces)?.portrait ?? null} className="photo" />
        <h2 className="title">{unit.name}</h2>
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
        <Figures figures={unit.figures} />
        {unit.unavailable && <p data-tone="bad">{unit.unavailable}</p>}
        <FactList lines={unit.lines} />
        {unit.lore && <p className="prose">{unit.lore}</p>}
        <Ledger title="XP ledger" entries={findUnit(forceCampaign, unitId)?.unit.ledger ?? []} />
      </div>
      <ActionList title="Changes" scope="unit" target={unitId} />
    </Screen>
  )
}
