import { ensureDisplay } from '../../../scripts/display.mjs'

export default ensureDisplay
