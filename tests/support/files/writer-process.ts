// Appends to a campaign until it is killed, and prints each acknowledged line count.
import { writeSync } from 'node:fs'
import { Saver } from '../../../main/files/saver'
import { openJournal, createRenameLine } from './campaign-files'

const journal = openJournal(process.argv[2]!)
const saver = new Saver(journal, 'campaign-id', {
  onStatusChange: ({ flushedLineCount }) => writeSync(1, `${flushedLineCount}\n`),
})

async function appendUntilKilled() {
  for (;;) {
    const line = journal.lineCount
    // Long lines make it likely that some kills interrupt a write.
    journal.appendLine(createRenameLine(`Line ${line}`, 'x'.repeat(line % 3 ? 10 : 2_000_000)))
    await saver.saveChanges()
  }
}
void appendUntilKilled()
