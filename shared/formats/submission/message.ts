// A message is a readable line and a code: `HXM1-<player id>-<campaign key>-<length>-<base64>`. The base64 holds a
// checksum and the deflated JSON. Its alphabet has none of the characters that chat apps treat as formatting.
import { sha256 } from '@noble/hashes/sha2.js'
import { concatBytes } from '@noble/hashes/utils.js'
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import type { Campaign } from '../../model/campaign'
import { getPlayerName } from '../../model/players'
import { throwValidationError } from '../../util/errors'
import { formatNumber } from '../../util/text-format'
import { getCampaignKey } from '../../views/player/campaign-key'
import type { PlayerView } from '../../views/player/player-view'
import { MAX_SUBMISSION_BYTES, parseSubmission, type Submission, type SubmissionKind } from './schema'

const CHECKSUM_BYTES = 6
const MAX_PASTE_LENGTH = 5_000_000

export const SUBMISSION_NOUNS: Record<SubmissionKind, string> = {
  orders: 'orders',
  challenge: 'challenge',
  game: 'arranged game',
  muster: 'muster',
  report: 'battle report',
  purchase: 'purchase',
  roster: 'roster change',
  answer: 'roll or choice',
  story: 'story',
  lore: 'lore',
  photo: 'photo',
}

function computeChecksum(player: string, campaignKey: string, payload: Uint8Array): Uint8Array {
  return sha256(concatBytes(strToU8(`${player}-${campaignKey}`), payload)).subarray(0, CHECKSUM_BYTES)
}

/** The readable line names the kind only, so that it does not reveal orders. */
export function formatSubmissionMessage(
  { campaignKey, rulesState }: Pick<PlayerView, 'campaignKey' | 'rulesState'>,
  submission: Submission,
): string {
  const { player, kind, turn } = submission
  if (kind === 'photo') throwValidationError('A photo does not fit in a message. Send the picture itself.')
  const payload = deflateSync(strToU8(JSON.stringify(submission)), { level: 9 })
  const bytes = concatBytes(computeChecksum(player, campaignKey, payload), payload)
  const base64 = btoa(strFromU8(bytes, true)).replaceAll('=', '')
  const line = `Hexmarshal ${SUBMISSION_NOUNS[kind]} from ${getPlayerName(rulesState, player)}, turn ${turn}:`
  return `${line}\nHXM1-${player}-${campaignKey}-${base64.length}-${base64}`
}

export interface ParsedMessages {
  /** Without repeats, in the order of the text. */
  submissions: Submission[]
  /** One message for each code that is refused. It names the sender if that can be read. */
  errors: string[]
  /** The text without the messages. It may have order lines. */
  otherText: string
}

const READABLE_LINE = `Hexmarshal (?<noun>${Object.values(SUBMISSION_NOUNS).join('|')}) from (?<name>.{1,200}?), turn \\d+:`
const CODE_HEADER = /^-(?<player>\w+)-(?<key>\w+)-(?<length>\d{1,6})-/
/** What mail and chat apps insert when they wrap or quote a long word. */
const LINE_WRAPPING = /[\s>\p{Cf}]/u

function describeMessage(sender: string | undefined, noun: string | undefined): string {
  return sender ? `The message from ${sender}${noun ? ` (${noun})` : ''}` : 'A message'
}

/** Reads every message in `text`, which may have any other content. */
export function parseSubmissionMessages(campaign: Campaign, text: string): ParsedMessages {
  if (text.length > MAX_PASTE_LENGTH)
    throwValidationError(`That has more than ${formatNumber(MAX_PASTE_LENGTH)} characters. Paste it in parts.`)
  const markers = [...text.matchAll(new RegExp(`${READABLE_LINE}|HXM1`, 'gi'))]
  const submissions = new Map<string, Submission>()
  const errors: string[] = []
  const otherParts = [text.slice(0, markers[0]?.index)]
  markers.forEach((marker, index) => {
    const [previous, next] = [markers[index - 1]?.groups, markers[index + 1]]
    const body = text.slice(marker.index + marker[0].length, next?.index)
    if (marker.groups?.name !== undefined) {
      const hasCode = next !== undefined && next.groups?.name === undefined
      if (!hasCode)
        errors.push(`${describeMessage(marker.groups.name, marker.groups.noun)} has no code. Ask for it again.`)
      otherParts.push(body)
      return
    }
    const { player, result, endIndex } = parseCode(campaign, body)
    const sender = (Object.hasOwn(campaign.players, player) ? campaign.players[player]?.name : null) ?? previous?.name
    if (typeof result !== 'string') submissions.set(result.id, result)
    else errors.push(`${describeMessage(sender, previous?.noun)} ${result}`)
    otherParts.push(body.slice(endIndex))
  })
  return { submissions: [...submissions.values()], errors, otherText: otherParts.join('\n') }
}

interface ParsedCode {
  /** Empty if unknown. */
  player: string
  /** A string completes "The message from …". */
  result: Submission | string
  endIndex: number
}

/** `body` follows `HXM1`. */
function parseCode(campaign: Campaign, body: string): ParsedCode {
  const header = CODE_HEADER.exec(readCharacters(body, 300).text)
  const { player = '', key = '', length = '0' } = header?.groups ?? {}
  const headerLength = header?.[0].length ?? 0
  const code = readCharacters(body, headerLength + Number(length))
  const base64 = code.text.slice(headerLength)
  const isBase64 = /^[A-Za-z0-9+/]+$/.test(base64) && base64.length === Number(length) && base64.length % 4 !== 1
  const bytes = isBase64 ? strToU8(atob(base64), true) : new Uint8Array()
  const payload = bytes.subarray(CHECKSUM_BYTES)
  const isOwnCampaign = key === getCampaignKey(campaign)
  const sender = isOwnCampaign || !header ? player : ''
  if (!computeChecksum(player, key, payload).every((byte, index) => byte === bytes[index]))
    return { player: sender, result: 'was cut short or altered. Ask for it again.', endIndex: body.search(/\n|$/) }
  const result = isOwnCampaign ? decodePayload(payload, player) : 'is for another campaign.'
  return { player: sender, result, endIndex: code.endIndex }
}

/** Up to `count` characters of `body`, skipping `LINE_WRAPPING`. */
function readCharacters(body: string, count: number): { text: string; endIndex: number } {
  let [text, endIndex] = ['', 0]
  for (; endIndex < body.length && text.length < count; endIndex++)
    if (!LINE_WRAPPING.test(body.charAt(endIndex))) text += body.charAt(endIndex)
  return { text, endIndex }
}

function decodePayload(payload: Uint8Array, player: string): Submission | string {
  try {
    // The fixed buffer truncates an oversized payload, which then fails to parse.
    const json = strFromU8(inflateSync(payload, { out: new Uint8Array(MAX_SUBMISSION_BYTES) }))
    const submission = parseSubmission(JSON.parse(json))
    return submission.player === player ? submission : 'was altered. Ask for it again.'
  } catch {
    return 'cannot be read by this version of Hexmarshal. Send that player a new turn page.'
  }
}
