import { parseArgs } from 'node:util'
import { presetSchema } from '@shared/model/campaign'
import { simulateCampaign } from './random-player'
import { simulateWithOverrides } from './random-overrides'

const { values } = parseArgs({
  options: {
    preset: { type: 'string' },
    campaigns: { type: 'string', default: '200' },
    first: { type: 'string', default: '1' },
    decrees: { type: 'boolean' },
  },
})

let failedCount = 0
let passedCount = 0
for (const chosen of values.preset ? [presetSchema.parse(values.preset)] : presetSchema.options) {
  for (
    let seedNumber = Number(values.first);
    seedNumber < Number(values.first) + Number(values.campaigns);
    seedNumber++
  ) {
    try {
      const [seed, players] = [`soak ${seedNumber}`, 2 + (seedNumber % 8)]
      if (values.decrees) simulateWithOverrides(seed, chosen, players)
      else
        simulateCampaign({
          seed,
          preset: chosen,
          players,
          checksInvariants: true,
          includesExtraGames: seedNumber % 3 === 0,
          includesRuleEntries: seedNumber % 3 === 0,
          includesScoring: seedNumber % 2 === 0,
        })
      passedCount++
    } catch (error) {
      failedCount++
      console.error(
        `--preset ${chosen} --first ${seedNumber} --campaigns 1${values.decrees ? ' --decrees' : ''}`,
        error,
      )
    }
  }
}
console.log(`${passedCount} passed, ${failedCount} failed`)
process.exitCode = failedCount > 0 ? 1 : 0
