// The allow-list of state fields in views. Copies are cached by identity, because the map's painter and the projector's
// diff skip an object that is the same as before.
import type { Campaign, Player, Team } from '../../model/campaign'
import type { UnitRef } from '../../engine/event'
import type { GazetteEdits } from '../../model/gazette'
import type { HexType } from '../../model/hex-types'
import type { Hex, WarMap, World } from '../../model/map'
import { SETTINGS, type SettingKey, type Settings } from '../../model/settings'
import type { Army, Objective } from '../../model/turn'
import type { ArmyMove } from '../../rules/map/movement'
import { memoizeByIdentity } from '../../util/memoize'

/** Requires optional keys too, so that a new field is a type error here until its visibility is decided. */
type WithEveryKey<Item> = Item & Record<keyof Item, unknown>

function createRecordCopier<Item extends object>(
  copyItem: (item: Item) => WithEveryKey<Item>,
): (items: Record<string, Item>) => Record<string, Item> {
  const copyCachedItem = memoizeByIdentity(copyItem)
  return memoizeByIdentity((items: Record<string, Item>) =>
    Object.fromEntries(Object.entries(items).map(([id, item]) => [id, copyCachedItem(item)])),
  )
}

function createArrayCopier<Item extends object>(
  copyItem: (item: Item) => WithEveryKey<Item>,
): (items: Item[]) => Item[] {
  const copyCachedItem = memoizeByIdentity(copyItem)
  return memoizeByIdentity((items: Item[]) => items.map(copyCachedItem))
}

const copyWorlds = createArrayCopier<World>((world) => ({
  id: world.id,
  name: world.name,
  kind: world.kind,
  colour: world.colour,
  x: world.x,
  y: world.y,
  terrainKind: world.terrainKind,
  terrainSeed: world.terrainSeed,
  image: world.image,
}))

const copyHexes = createArrayCopier<Hex>((hex) => ({
  id: hex.id,
  world: hex.world,
  q: hex.q,
  r: hex.r,
  type: hex.type,
  name: hex.name,
  owner: hex.owner,
  locked: hex.locked,
  devastated: hex.devastated,
  terrain: hex.terrain,
  isHome: hex.isHome,
  building: hex.building && { id: hex.building.id, name: hex.building.name, icon: hex.building.icon },
}))

const copyHexTypes = createRecordCopier<HexType>((hexType) => ({
  id: hexType.id,
  order: hexType.order,
  name: hexType.name,
  icon: hexType.icon,
  value: hexType.value,
  isPort: hexType.isPort,
  isFactory: hexType.isFactory,
  isRefinery: hexType.isRefinery,
  isImpassable: hexType.isImpassable,
  publicRule: hexType.publicRule,
}))

export const copyPublicMap = memoizeByIdentity(({ name, worlds, hexes, hexTypes }: WarMap): WithEveryKey<WarMap> => ({
  name,
  worlds: copyWorlds(worlds),
  hexes: copyHexes(hexes),
  hexTypes: copyHexTypes(hexTypes),
}))

export const copyPublicTeams = createRecordCopier<Team>(({ id, order, name, colour, emblem }) => ({
  id,
  order,
  name,
  colour,
  emblem,
}))

export const copyPublicPlayers = createRecordCopier<Player>((player) => ({
  id: player.id,
  name: player.name,
  person: player.person,
  codex: player.codex,
  colour: player.colour,
  emblem: player.emblem,
  order: player.order,
  capital: player.capital,
  team: player.team,
  alliance: player.alliance,
  sharesFuel: player.sharesFuel,
  hasLeft: player.hasLeft,
}))

export const copyPublicAlliances = createRecordCopier<Campaign['alliances'][string]>(({ id, name }) => ({ id, name }))

export const copyPublicArmies = createRecordCopier<Army>((army) => ({
  id: army.id,
  player: army.player,
  number: army.number,
  name: army.name,
  hex: army.hex,
  force: army.force,
  warlord: army.warlord,
  trait: army.trait && { table: army.trait.table, face: army.trait.face },
  traitOwner: army.traitOwner,
}))

/** Every declared setting is a house rule, and therefore public. */
export const copyPublicSettings = memoizeByIdentity(
  (settings: Settings) =>
    Object.fromEntries(Object.keys(SETTINGS).map((key) => [key, settings[key as SettingKey]])) as Settings,
)

/** The caller decides whether the viewer may see the objective. */
export function copyObjective({ title, text, scenario, hexes, revealed, met }: Objective): WithEveryKey<Objective> {
  return { title, text, scenario, hexes, revealed, met }
}

export function copyPublicMove({ army, player, kind, path, fuel }: ArmyMove): WithEveryKey<ArmyMove> {
  return { army, player, kind, path, fuel }
}

export function copyGazetteEdits(
  edits: GazetteEdits | undefined,
  getUnitName: (unit: UnitRef) => string,
): WithEveryKey<GazetteEdits> {
  const mentions = edits?.mentions?.map(({ title, player, unit, text }) => ({
    title,
    player,
    unit: unit && { id: unit.id, name: getUnitName(unit) },
    text,
  }))
  return { headline: edits?.headline ?? null, mentions: mentions ?? null }
}
