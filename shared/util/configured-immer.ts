// The only module that configures immer. Import `produce` and `applyPatches` from here, so that the configuration applies.
import { enablePatches, setAutoFreeze } from 'immer'

enablePatches()
// V8 copies a frozen array many times slower, and every change to a hex copies the array of hexes.
setAutoFreeze(false)

export { applyPatches, produce } from 'immer'
