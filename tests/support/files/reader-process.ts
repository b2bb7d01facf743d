// Opens the given campaign file as the app does, and prints the outcome.
import { ValidationError } from '@shared/util/errors'
import { readFileWithinLimit } from '../../../main/files/disk'
import { readCampaignBytes } from './campaign-files'

readFileWithinLimit(process.argv[2]!)
  .then(readCampaignBytes)
  .then(
    ({ lineCount }) => console.log(`${lineCount} read`),
    (error) => (error instanceof ValidationError ? console.log(error.message) : Promise.reject(error)),
  )
