import {
  BookOpen,
  CalendarDays,
  Dices,
  Flag,
  HardDrive,
  Map as MapIcon,
  Package,
  Scale,
  Trophy,
  User,
  type LucideIcon,
} from 'lucide-react'
import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces, hasMap } from '@shared/model/capabilities'
import type { SettingsTab } from '../../state/navigation'

interface SettingsPage {
  id: SettingsTab
  title: string
  icon: LucideIcon
  /** Other words by which the search finds the page. */
  keywords: string
  /** Draws a divider above the page's tab. */
  startsGroup?: boolean
  isApplicable?(campaign: Campaign): boolean
}

// prettier-ignore
const SETTINGS_PAGES: SettingsPage[] = [
  { id: 'campaign', title: 'Campaign', icon: CalendarDays, keywords: 'general' },
  { id: 'players', title: 'Players', icon: User, keywords: 'colour color emblem icon codex faction rename' },
  { id: 'teams', title: 'Teams', icon: Flag, keywords: 'add sides factions' },
  { id: 'rules', title: 'House rules', icon: Scale, keywords: 'defaults', startsGroup: true },
  { id: 'scoring', title: 'Scoring', icon: Trophy, keywords: 'standings league table' },
  { id: 'rulePacks', title: 'Missions and packs', icon: Package, keywords: 'rule pack starter' },
  { id: 'ruleData', title: 'Tables and purchases', icon: Dices, keywords: 'custom effects' },
  { id: 'editor', title: 'Map editor', icon: MapIcon, keywords: 'paint hexes planet world station terrain owner home lock erase picture replace', startsGroup: true, isApplicable: hasMap },
  { id: 'catalogues', title: 'Catalogues', icon: BookOpen, keywords: 'import BSData BattleScribe catalogs datasheets units prices', isApplicable: hasCrusadeForces },
  { id: 'files', title: 'File and backups', icon: HardDrive, keywords: 'save a copy elsewhere folder', startsGroup: true },
]

export function getSettingsPages(campaign: Campaign): SettingsPage[] {
  return SETTINGS_PAGES.filter(({ isApplicable }) => isApplicable?.(campaign) ?? true)
}
