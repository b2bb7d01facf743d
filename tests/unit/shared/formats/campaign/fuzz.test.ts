import { ValidationError } from '@shared/util/errors'
import { campaignSchema } from '@shared/model/campaign'
import { serializeHistory } from '@shared/formats/campaign/write'
import { createSampleHistory } from '@shared/sample'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { frameLines } from '../../../../../main/files/journal'
import { readCampaignBytes } from '../../../../support/files/campaign-files'

const numRuns = Number(process.env.FUZZ_RUNS ?? 150)
const lines = serializeHistory(createSampleHistory()).slice(0, 40)
const validBytes = frameLines(lines).bytes
const indexArbitrary = fc.noBias(fc.nat())

function tryReadCampaign(bytes: Uint8Array) {
  try {
    return readCampaignBytes(bytes)
  } catch (error) {
    expect(error).toBeInstanceOf(ValidationError)
    expect((error as Error).message).toMatch(/^[A-Z].*\.$/)
    return null
  }
}

test('damaged bytes give a refusal or a true beginning of the campaign', async () => {
  const splice = fc.record({
    offset: indexArbitrary,
    deleteCount: fc.nat(300),
    insertedBytes: fc.uint8Array({ maxLength: 20 }),
  })
  const corruptionProperty = fc.property(fc.array(splice, { minLength: 1, maxLength: 3 }), (splices) => {
    const bytes = splices.reduce((before, { offset, deleteCount, insertedBytes }) => {
      const from = offset % before.length
      return Buffer.concat([before.subarray(0, from), insertedBytes, before.subarray(from + deleteCount)])
    }, validBytes)
    const result = tryReadCampaign(bytes)
    if (!result) return
    expect(serializeHistory(result.history)).toEqual(lines.slice(0, result.lineCount))
  })
  await fc.assert(corruptionProperty, { seed: 8, numRuns })
})

test('changed values under true checksums give a refusal or a valid campaign', async () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, '__proto__', 'length', 4e9, -1, []))
  const mutationProperty = fc.property(
    indexArbitrary,
    fc.array(indexArbitrary, { minLength: 1, maxLength: 7, size: 'max' }),
    value,
    (line, keyIndexes, insertedBytes) => {
      const index = line % 4 === 0 ? 0 : line % lines.length
      const data = JSON.parse(lines[index]!)
      let node = data
      for (const [depth, keyIndex] of keyIndexes.entries()) {
        const key = Object.keys(node)[keyIndex % Object.keys(node).length] ?? 0
        const isLeaf = depth === keyIndexes.length - 1 || typeof node[key] !== 'object' || node[key] === null
        if (isLeaf) {
          node[key] = insertedBytes
          break
        }
        node = node[key]
      }
      const result = tryReadCampaign(frameLines(lines.with(index, JSON.stringify(data))).bytes)
      if (!result) return
      expect(campaignSchema.safeParse(result.history.campaign).error).toBeUndefined()
      expect(result.lineCount).toBe(lines.length)
    },
  )
  await fc.assert(mutationProperty, { seed: 8, numRuns })
})
