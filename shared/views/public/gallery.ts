import type { Campaign } from '../../model/campaign'
import { getBattlePhotos, type BattlePhoto } from '../../model/pictures'
import { formatBattleTitle } from '../../rules/battles/battles'

export interface GalleryPhoto extends BattlePhoto {
  battleTitle: string
  turn: number
}

/** The photos of all turns, latest battle first. Separate from `PublicView`, so that no turn's export contains them. */
export function createGallery(campaign: Campaign): GalleryPhoto[] {
  return Object.keys(campaign.pictures.photos)
    .flatMap((id) => campaign.battles[id] ?? [])
    .sort((a, b) => b.order - a.order)
    .flatMap((battle) => {
      const source = { battleTitle: formatBattleTitle(campaign, battle), turn: battle.turn }
      return getBattlePhotos(campaign, battle.id).map((photo) => ({ ...photo, ...source }))
    })
}
