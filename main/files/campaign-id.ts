import { createHash } from 'node:crypto'

const HEADER_PATTERN =
  /"format":\s*"hexmarshal-campaign",\s*"version":\s*(\d+)(?:,\s*"id":\s*"([\w-]{9,64})")?(?:,\s*"compactedAt":\s*(\d+))?/

/** Reads the leading fields of a campaign file's header, without parsing the state that follows them. */
export function parseHeaderPrefix(content: Uint8Array): {
  version: number
  campaignId: string | null
  compactedAt: number
} {
  const [, version = 0, campaignId = null, compactedAt = 0] =
    HEADER_PATTERN.exec(Buffer.from(content.subarray(0, 300)).toString()) ?? []
  return { version: Number(version), campaignId, compactedAt: Number(compactedAt) }
}

/**
 * A format 1 header has no id, and every format 1 copy of the sample has the same header, so the derived id includes
 * `path`. Version 0.1 named its backups by the same two hashes, which links them to the upgraded campaign.
 */
export function getCampaignId(path: string, content: Uint8Array): string {
  const { campaignId } = parseHeaderPrefix(content)
  return campaignId ?? `${getShortHash(path)}-${getShortHash(content.subarray(0, content.indexOf(10)))}`
}

export function getShortHash(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 8)
}
