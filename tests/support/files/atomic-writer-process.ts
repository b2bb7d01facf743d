// Writes the given number of bytes to the given path, and prints the outcome.
import { writeFileAtomically } from '../../../main/files/disk'

const [path, byteCount] = process.argv.slice(2)
writeFileAtomically(path!, Buffer.alloc(Number(byteCount))).then(
  () => console.log('written'),
  (error) => console.log(error.code),
)
