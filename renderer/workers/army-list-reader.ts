import { expose } from 'comlink'
import type { ArmyList } from '@shared/formats/army-list/army-list'
import { readArmyListSource } from '@shared/formats/army-list/read'
import { tryParseAsync, type ParseResult } from '@shared/util/parse-result'

function readList(source: string | Uint8Array): Promise<ParseResult<ArmyList>> {
  return tryParseAsync(() => readArmyListSource(source))
}

export type ArmyListReader = typeof readList

expose(readList)
