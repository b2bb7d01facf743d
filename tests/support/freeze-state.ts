// Loaded first, so that its `setAutoFreeze(false)` cannot run after the call below.
import '@shared/util/configured-immer'
import { setAutoFreeze } from 'immer'

// In unit tests, mutating the state outside a command throws.
setAutoFreeze(true)
