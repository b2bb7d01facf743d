import { findPlayers, isArmyToken, isHexToken, type Lexicon } from './lexicon'

/** The metadata that chat and mail clients put around a message. */
interface Envelope {
  /** The sender's display name, if the line starts a message. */
  senderName: string | null
  body: string
}

const TIME = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?`
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`
const WEEKDAY = String.raw`today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?`
const DATE = String.raw`\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|(?:${DAY} ${MONTH}|${MONTH} ${DAY})(?:,? \d{4})?|${WEEKDAY}`
const TIMESTAMP = String.raw`(?:(?:(?:${DATE})(?:,? at |[,;|\t] ?| |T)){0,2}${TIME}(?:,? (?:${DATE}))?|(?:${DATE})\b|\d+ \w+ ago)`

const LEADING_TIMESTAMP = new RegExp(String.raw`^(?:[[("]${TIMESTAMP}[\])"]|(?=\d)${TIMESTAMP})[\s,;|–—-]*`, 'i')
const TIMESTAMP_LINE = new RegExp(String.raw`^[\s—–-]*\[?${TIMESTAMP}\]?$`, 'i')
const HEADER_LINE = new RegExp(
  String.raw`^(.{1,80}?)( ?[—–•·] ?| - |,? ?[[(]|\t| {2,}|,? )(${TIMESTAMP})[\])]?:?$`,
  'i',
)
const MESSAGE_SUFFIX = new RegExp(String.raw`(?:\(edited\)|<this message was edited>|\sedited|\s${TIME})$`, 'i')
const SMILEY = /(?<=[\s\d])[:;]-?\)+|\s[:;]-?D\s*$/g
const MAIL_FIELD = /^\*{0,2}(from|to|cc|bcc|date|sent|subject|reply-to|von|an|gesendet|betreff):\*{0,2} +(.*)$/i

/** "On …, X wrote:" in several languages, or the separator that a mail client puts above the original message. */
export function isQuoteAttribution(line: string): boolean {
  return (
    /\b(wrote|writes|said|schrieb|schreef|skrev|kirjoitti|escribió|a écrit|ha scritto)(\s.{0,120})?:$/i.test(line) ||
    /^-{2,} ?(original message|ursprüngliche nachricht|message d'origine)|^(replying|in reply) to\b/i.test(line)
  )
}

export function parseMailField(lexicon: Lexicon, line: string): { name: string; value: string } | null {
  const [, name, value] = MAIL_FIELD.exec(line) ?? []
  if (name === undefined || value === undefined || containsArmyOrHex(lexicon, value)) return null
  return { name: name.toLowerCase(), value }
}

export function isTimestampLine(line: string): boolean {
  return TIMESTAMP_LINE.test(line)
}

/** Removes a message header (Discord, Slack, Telegram) or a timestamped prefix (WhatsApp, Signal, IRC) from `line`. */
export function parseEnvelope(lexicon: Lexicon, line: string): Envelope {
  const text = line.replace(LEADING_TIMESTAMP, '')
  const hasTimestamp = text !== line
  const [, ircName, ircBody = ''] = /^<([^<>]{1,40})> (.*)$/.exec(text) ?? []
  if (ircName) return { senderName: ircName, body: cleanBody(lexicon, ircBody) }
  if (hasTimestamp) {
    const label = splitLabel(lexicon, text)
    if (label) return { senderName: label.name, body: cleanBody(lexicon, label.body) }
    if (line.startsWith('[') && isDisplayName(lexicon, text)) return { senderName: text, body: '' }
  }
  const [, name, separator = '', timestamp = ''] = HEADER_LINE.exec(text) ?? []
  // After a single space, a time is also ordinary text: "see you at 19:00".
  const isHeader = separator !== ' ' || (/\d/.test(timestamp) && isDisplayName(lexicon, name ?? ''))
  if (name && isHeader && !containsArmyOrHex(lexicon, name)) return { senderName: name, body: '' }
  return { senderName: null, body: cleanBody(lexicon, text) }
}

/** True for one word, or up to four that are capitalized or name a player. */
export function isDisplayName(lexicon: Lexicon, text: string): boolean {
  const words = text.match(/[\p{L}\p{N}_.]+/gu) ?? []
  if (words.length === 0 || words.length > 4 || containsArmyOrHex(lexicon, text)) return false
  if (words.length === 1 || words.every((word) => !/^\p{Ll}/u.test(word))) return true
  return Boolean(lexicon.findEntry(text)?.players.length)
}

/** Splits "name: body", unless the text before the colon names an army or a hex. */
export function splitLabel(lexicon: Lexicon, text: string): { name: string; body: string } | null {
  const [, name, body = ''] = /^([^:]{1,60}):(?!\d\d)\s*(.*)$/s.exec(text) ?? []
  return name && !containsArmyOrHex(lexicon, name) ? { name, body } : null
}

function containsArmyOrHex(lexicon: Lexicon, text: string): boolean {
  return lexicon.tokenize(text).some((token) => (isArmyToken(token) || isHexToken(token)) && !token.entry?.players[0])
}

/** Removes a list marker, an edit marker, a smiley, a trailing time, and a leading mention of someone who is not a player. */
function cleanBody(lexicon: Lexicon, text: string): string {
  const body = text
    .trim()
    .replace(MESSAGE_SUFFIX, '')
    .replace(SMILEY, '')
    .replace(/^(?:[-*•] )?\[x\] |^[-=]+> /i, '')
  // "1. Vanguard holds" has a list marker; "1. holds" has an army number.
  const [, item] = /^\(?(?:\d{1,2}|[a-z])[.)] +(.*)$/.exec(body) ?? []
  if (item && lexicon.tokenize(item).some(isArmyToken)) return item
  const isPlayerMention = findPlayers(lexicon.tokenize(body).slice(1, 2)).length > 0
  return isPlayerMention ? body : body.replace(/^@[\w.]+,? +/, '')
}
