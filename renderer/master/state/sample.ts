import { createSampleHistory } from '@shared/sample'

const { first, entries } = createSampleHistory()

/** Evaluated at build time, so that opening the sample needs no simulation. */
export default { first, entries }
