import { normalizeName } from '../../util/text-format'
import { sanitizeName } from '../input/text'
import { LEADER_ROLE, WARLORD_LABEL } from './labels'
import { removeRank } from './army-list'

export interface UnitName {
  datasheet: string
  customName: string
  modelCount: number | null
  warlord: boolean
  leader: boolean
}

const COUNT_PATTERNS = [
  /^(\d+) ?[x×] /i,
  /^[x×]?(\d{1,2})[x×]? (?=\p{L})/iu,
  /(?: [x×]|×) ?(\d+)$/i,
  / ?[([][x×]?(\d+)[x×]?(?: (?:models?|figurines?|modelle|miniaturas))?[)\]]$/i,
  /[-–—, ]+(\d+) (?:models?|figurines?|modelle|miniaturas)$/i,
]
const SQUAD_LEADER_TITLE =
  /^(?:sergeant|sergent|sargento|sgt|champion|superior|leader|exarch|nob|alpha|prime|master|princeps|theyn|shasui|shasvre)$/

/** Separates a datasheet's name from a model count, `[Warlord]` and `[Leader]` tags, a nickname and a rank. */
export function parseUnitName(text: string): UnitName {
  const result: UnitName = { datasheet: '', customName: '', modelCount: null, warlord: false, leader: false }
  const untagged = sanitizeName(text).replace(
    /[([]([^()[\]]+)[)\]]|["“]([^"”]+)["”]/g,
    (match, tag = '', quote = '') => {
      const content = String(tag || quote)
      if (WARLORD_LABEL.test(content)) result.warlord = true
      else if (!quote && LEADER_ROLE.test(content) && !content.includes(' ')) result.leader = true
      else if (quote || (match.startsWith('[') && !/^(?:legends?|[x×]?\d.*)$/i.test(content)))
        result.customName = content
      else return match
      return ''
    },
  )
  const name = removeRank(sanitizeName(untagged)).replace(/ #\d+$/, '')
  const count = COUNT_PATTERNS.map((pattern) => pattern.exec(name)).find((match) => match !== null)
  const datasheet = sanitizeName(count ? name.replace(count[0], '') : name)
  return {
    ...result,
    datasheet: datasheet || result.customName,
    customName: datasheet ? result.customName : '',
    modelCount: count ? Number(count[1]) : null,
  }
}

/** The singular words of a model's or unit's name, without its wargear. */
export function getNameStems(name: string): string[] {
  return normalizeName(name.replace(/ (?:with |w\/|in |on |avec |mit |con |[([]).*|:.*/i, ''))
    .split(' ')
    .map((word) => word.replace(/(?:ies|[ysz])$/, ''))
}

/** Whether `name` ends in a word of `unitName` or in a squad leader's title. */
export function resemblesModelName(name: string, unitName: string): boolean {
  const lastStem = getNameStems(name).at(-1) ?? ''
  return (
    getNameStems(unitName).includes(lastStem) ||
    [lastStem, `${lastStem}s`].some((word) => SQUAD_LEADER_TITLE.test(word))
  )
}
