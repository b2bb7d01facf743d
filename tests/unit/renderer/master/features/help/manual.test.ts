import { parseManualPage, resolveLink, searchManual } from '@renderer/master/features/help/manual'
import { globSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'

const pages = globSync('docs/*.md').map((path) => parseManualPage(basename(path, '.md'), readFileSync(path, 'utf8')))
const readme = readFileSync('README.md', 'utf8')

test('every link between pages of the manual leads to a heading', () => {
  const sources = [...pages, { id: 'README', markdown: readme.replaceAll('](docs/', '](') }]
  const brokenLinks = sources.flatMap(({ id, markdown }) =>
    [...markdown.matchAll(/\]\(([^)]+)\)/g)].flatMap(([, href]) => {
      const target = resolveLink(href!, id)
      const sections = pages.find((page) => page.id === target?.pageId)?.sections
      return !target || target.pageId === 'CHANGELOG' || sections?.some(({ anchor }) => anchor === target.anchor)
        ? []
        : `${id}: ${href}`
    }),
  )
  expect(brokenLinks).toEqual([])
})

test('the README lists every page of the manual', () => {
  const contents = readme.split('## Manual')[1]!
  expect(pages.map(({ id }) => id).filter((id) => !contents.includes(`(docs/${id}.md)`))).toEqual([])
})

test('a search needs every word, ignores case, and puts a matching title first', () => {
  const page = parseManualPage(
    'sample',
    '# Files\n\nA backup is a copy.\n\n## Restoring a **backup**\n\nOpen [Settings](x.md). Choose a copy.\n\n```sh\n# copy\n```\n\n## Limits\n\nNone.',
  )
  expect(page.sections.map(({ anchor }) => anchor)).toEqual(['', 'restoring-a-backup', 'limits'])
  expect(searchManual([page], 'BACKUP copy').map(({ section }) => section.title)).toEqual([
    'Restoring a backup',
    'Files',
  ])
  expect(searchManual([page], 'backup limits')).toEqual([])
})
