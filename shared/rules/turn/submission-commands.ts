import { defineCommand } from '../../engine/command-context'
import type { RuleModule } from '../../engine/ruleset'
import { idSchema } from '../../model/schemas'
import { acceptedSubmissionSchema, heldAnswersSchema } from '../../model/submissions'
import { throwValidationError } from '../../util/errors'

/** Bookkeeping in the same batch as a submission's commands, so that undo reverts both. */
const submissionCommands = {
  recordSubmission: defineCommand({
    schema: acceptedSubmissionSchema.omit({ turn: true }).extend({ submission: idSchema }),
    label: () => 'a player’s submission',
    apply({ campaign }, { submission, ...fields }) {
      if (campaign.submissions.accepted[submission]) throwValidationError('That has already been accepted.')
      campaign.submissions.accepted[submission] = { ...fields, turn: campaign.turn }
    },
  }),

  /** Replaces the held answers of `battle`. */
  holdAnswers: defineCommand({
    schema: heldAnswersSchema.extend({ battle: idSchema }),
    label: () => 'the players’ reported dice',
    apply({ campaign }, { battle, game, answers }) {
      if (answers.length === 0) delete campaign.submissions.heldAnswers[battle]
      else campaign.submissions.heldAnswers[battle] = { game, answers }
    },
  }),
}

export const submissionModule = { commands: submissionCommands } satisfies RuleModule
