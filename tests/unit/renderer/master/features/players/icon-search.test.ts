import svgpath from 'svgpath'
import { expect, test } from 'vitest'
import { emblemSchema } from '@shared/model/campaign'
import { searchIcons } from '@renderer/master/features/players/icon-search'

test('searchIcons matches the starts of words, the shortest name first', () => {
  expect(searchIcons(' CROWN ', 1)[0]!.name).toBe('crown')
  expect(searchIcons('print paw', 5).map(({ name }) => name)).toEqual(['paw print'])
  expect(searchIcons('rown', 5)).toEqual([])
})

test('every icon is a valid emblem with a valid path', () => {
  const icons = searchIcons('', Infinity)
  const isValid = (emblem: string) => emblemSchema.safeParse(emblem).success && !(svgpath(emblem.slice(5)) as any).err
  expect(icons.length).toBeGreaterThan(1500)
  expect(icons.filter(({ emblem }) => !isValid(emblem))).toEqual([])
})
