import { SearchX } from 'lucide-react'
import { Fragment, useState, type ReactElement } from 'react'
import { ListItem } from '@renderer/ui/Item'
import { EmptyState } from '@renderer/ui/Layout'
import { Tabs } from '@renderer/ui/Tabs'
import { TextField } from '@renderer/ui/TextField'
import styles from './HelpScreen.module.css'
import { parseManualPage, searchManual, type ManualLocation, type ManualPage } from './manual'
import { ManualArticle } from './ManualArticle'
import { ShortcutsPage } from './Shortcuts'

const DOCS = import.meta.glob<string>('../../../../docs/*.md', { query: '?raw', import: 'default', eager: true })
const README = import.meta.glob<string>('../../../../README.md', { query: '?raw', import: 'default', eager: true })

/** In the order of the README's table of contents. */
function loadPages(): ManualPage[] {
  const contents = Object.values(README).join('').split('## Manual')[1] ?? ''
  return Object.entries(DOCS)
    .map(([path, markdown]) => parseManualPage(path.replace(/^.*\/|\.md$/g, ''), markdown))
    .toSorted((left, right) => contents.indexOf(`/${left.id}.md`) - contents.indexOf(`/${right.id}.md`))
}

export function HelpScreen(): ReactElement {
  const tabs = [
    { id: 'manual', label: 'Manual', content: <Manual /> },
    { id: 'keys', label: 'Keyboard', content: <ShortcutsPage /> },
  ]
  return <Tabs fill label="Help" tabs={tabs} />
}

function Manual(): ReactElement {
  const [pages] = useState(loadPages)
  const [location, setLocation] = useState<ManualLocation>({ pageId: pages[0]?.id ?? '', anchor: '' })
  const [query, setQuery] = useState('')
  const isSearching = query.trim() !== ''
  const currentPage = isSearching ? undefined : pages.find(({ id }) => id === location.pageId)

  function navigateTo(target: ManualLocation): void {
    setQuery('')
    setLocation(target)
  }

  return (
    <div className={styles.page}>
      <nav aria-label="Contents" className={styles.contents}>
        <TextField
          type="search"
          label="Search the manual"
          placeholder="Search the manual"
          hideLabel
          value={query}
          onChange={setQuery}
        />
        {pages.map((page) => (
          <Fragment key={page.id}>
            <button
              aria-current={page === currentPage && 'page'}
              onClick={() => navigateTo({ pageId: page.id, anchor: '' })}
            >
              {page.title}
            </button>
            {page === currentPage &&
              page.sections
                .filter(({ level }) => level === 2)
                .map(({ anchor, title }) => (
                  <button
                    key={anchor}
                    className={styles.section}
                    onClick={() => navigateTo({ pageId: page.id, anchor })}
                  >
                    {title}
                  </button>
                ))}
          </Fragment>
        ))}
      </nav>
      {currentPage ? (
        <ManualArticle page={currentPage} location={location} onNavigate={navigateTo} />
      ) : (
        <SearchResults pages={pages} query={query} onNavigate={navigateTo} />
      )}
    </div>
  )
}

interface SearchProps {
  pages: ManualPage[]
  query: string
  onNavigate(location: ManualLocation): void
}

function SearchResults({ pages, query, onNavigate }: SearchProps): ReactElement {
  const results = searchManual(pages, query)
  if (results.length === 0) {
    return (
      <EmptyState icon={SearchX} title="Nothing found">
        No section has all of those words. Try fewer.
      </EmptyState>
    )
  }
  return (
    <section aria-label="Search results" className={styles.results}>
      {results.map(({ page, section, excerpt }, index) => (
        <ListItem
          key={index}
          title={section.level === 1 ? page.title : `${page.title} › ${section.title}`}
          detail={excerpt}
          onPress={() => onNavigate({ pageId: page.id, anchor: section.anchor })}
        />
      ))}
    </section>
  )
}
