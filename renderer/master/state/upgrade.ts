import { compactHistory, isFileFull } from '@shared/formats/campaign/compact'
import { upgradeCampaign, type UpgradedCampaign } from '@shared/formats/campaign/upgrade'
import { serializeHistory } from '@shared/formats/campaign/write'
import { create } from 'zustand'

/** The window repaints between slices of this length. */
const SLICE_MS = 50

export const useUpgradeProgress = create<{ upgrade: { name: string; fraction: number } | null }>(() => ({
  upgrade: null,
}))

/** Upgrades an older file in memory, showing its progress until `hideUpgradeProgress`. Nothing is written. */
export async function runUpgrade(name: string, content: Uint8Array, campaignId: string): Promise<UpgradedCampaign> {
  const steps = upgradeCampaign(content, campaignId)
  let deadline = performance.now() + SLICE_MS
  let step = steps.next()
  for (; !step.done; step = steps.next()) {
    if (performance.now() < deadline) continue
    useUpgradeProgress.setState({ upgrade: { name, fraction: step.value } })
    await scheduler.postTask(() => (deadline = performance.now() + SLICE_MS))
  }
  if (!isFileFull(step.value.lines)) return step.value
  const history = compactHistory(step.value.history)
  return { history, lines: serializeHistory(history, campaignId) }
}

export function hideUpgradeProgress(): void {
  useUpgradeProgress.setState({ upgrade: null })
}
