import { create } from 'zustand'
import { NO_FILTER, type Filter } from '@shared/history/timeline'

/** A global store, so that the hex inspector can set the filter before opening the screen. */
export const useHistoryFilter = create<Filter>(() => NO_FILTER)
