import { createContext } from 'react'

/** True in presentation mode, where the master's map, dialogs and popovers are hidden. */
export const PresentationContext = createContext(false)
