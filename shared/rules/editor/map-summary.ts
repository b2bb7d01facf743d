import { formatCount } from '../../util/text-format'
import { getWorkingPorts } from '../../model/hexes'
import type { WarMap } from '../../model/map'

/** Such as "84 hexes, 3 planets, 3 stations, 9 open ports". */
export function describeMap(map: WarMap, countsPorts = true): string {
  const stations = map.worlds.filter(({ kind }) => kind === 'station').length
  return [
    formatCount(map.hexes.length, 'hex', 'hexes'),
    formatCount(map.worlds.length - stations, 'planet'),
    ...(countsPorts || stations > 0 ? [formatCount(stations, 'station')] : []),
    ...(countsPorts ? [formatCount(getWorkingPorts({ map }).length, 'open port')] : []),
  ].join(', ')
}
