import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Campaign } from '../../model/campaign'

/** A public identifier that survives renaming and copying the campaign. It is a truncated one-way hash of `seed`. */
export function getCampaignKey({ seed }: Pick<Campaign, 'seed'>): string {
  return bytesToHex(sha256(utf8ToBytes(`campaign key:${seed}`)).subarray(0, 3))
}
