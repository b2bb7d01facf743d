import { expect, test } from 'vitest'
import { readOrders } from '@shared/formats/orders/read'
import { formatSubmissionMessage, parseSubmissionMessages } from '@shared/formats/submission/message'
import { parseSubmission } from '@shared/formats/submission/schema'
import { createPlayerView } from '@shared/views/player/player-view'
import { createTestSubmission } from '../../../../support/formats/submissions'
import { createBorderHistory } from '../../../../support/views/projector-campaigns'

const history = createBorderHistory()
const { campaign } = history
const view = createPlayerView(history, null)
const orders = createTestSubmission(campaign, 'p1', { kind: 'orders', orders: [{ army: 'p1-1', to: 'mp_e5' }] })
const lore = createTestSubmission(campaign, 'p2', {
  kind: 'lore',
  force: 'p2-1',
  unit: null,
  text: 'Ünsung <b>*heroes*</b> 🛡',
})
const [ordersMessage, loreMessage] = [formatSubmissionMessage(view, orders), formatSubmissionMessage(view, lore)]
const CUT_ORDERS_ERROR = 'The message from West (orders) was cut short or altered. Ask for it again.'

test('the readable line names the sender and the kind, and no destination', () => {
  expect(ordersMessage.split('\n')[0]).toBe('Hexmarshal orders from West, turn 1:')
  expect(ordersMessage.split('\n')[1]).toMatch(/^HXM1-[A-Za-z0-9+/-]+$/)
})

test('messages are read amid talk, once each, and the order lines of older pages remain', () => {
  const text = `[19:02] Wes: ${ordersMessage} thanks!\nwho has the tape?\n${loreMessage}\r\nShield to MP G5\n${ordersMessage}`
  const { submissions, errors, otherText } = parseSubmissionMessages(campaign, text)
  expect({ submissions, errors }).toEqual({ submissions: [orders, lore], errors: [] })
  expect(readOrders(campaign, otherText).rows.map(({ text }) => text)).toEqual(['Shield to MP G5'])
})

test.each([
  ['wrapped and quoted', (text: string) => text.replace(/(.{60})/g, '$1\r\n> ')],
  ['on one line', (text: string) => text.replace('\n', ' ')],
  ['with zero-width breaks', (text: string) => text.replace(/(\S{20})/g, '$1\u200b')],
  ['without its readable line', (text: string) => text.split('\n')[1]!],
  ['in a code block', (text: string) => `\`\`\`${text}\`\`\``],
])('a message %s is read', (_, transform) => {
  expect(parseSubmissionMessages(campaign, transform(ordersMessage))).toMatchObject({
    submissions: [orders],
    errors: [],
  })
})

test('a message cut at any length is refused by name, and the next one is still read', () => {
  for (let length = ordersMessage.indexOf('\n'); length < ordersMessage.length; length++) {
    const { submissions, errors } = parseSubmissionMessages(
      campaign,
      `${ordersMessage.slice(0, length)}\n${loreMessage}`,
    )
    expect(submissions).toEqual([lore])
    expect(errors).toEqual([expect.stringContaining('from West')])
  }
})

test('a change to any character of the code is refused', () => {
  for (let index = ordersMessage.indexOf('HXM1') + 4; index < ordersMessage.length - 1; index++) {
    const altered = [...ordersMessage].with(index, ordersMessage[index] === '7' ? '8' : '7').join('')
    expect(parseSubmissionMessages(campaign, altered)).toMatchObject({ submissions: [], errors: [CUT_ORDERS_ERROR] })
  }
})

test('a message of another campaign is refused', () => {
  expect(parseSubmissionMessages({ ...campaign, seed: 'other' }, ordersMessage)).toMatchObject({
    submissions: [],
    errors: ['The message from West (orders) is for another campaign.'],
  })
})

test('a submission over 256 KB is refused by its limit', () => {
  const action = { type: 'renameArmy', army: 'p1-1', name: 'x'.repeat(200) }
  const submission = {
    id: 'big',
    player: 'p1',
    turn: 1,
    createdAt: 0,
    kind: 'roster',
    actions: Array(1400).fill(action),
  }
  expect(() => parseSubmission(submission)).toThrow('at most 256 KB')
})
