import { Children, useEffect, useRef, type ReactElement, type ReactNode } from 'react'
import Markdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { Table } from '@renderer/ui/Text'
import styles from './HelpScreen.module.css'
import { getAnchor, resolveLink, type ManualLocation, type ManualPage } from './manual'

interface Props {
  page: ManualPage
  location: ManualLocation
  onNavigate(location: ManualLocation): void
}

function getText(children: ReactNode): string {
  return Children.toArray(children)
    .map((child) =>
      typeof child === 'object' ? getText((child as ReactElement<{ children: ReactNode }>).props.children) : child,
    )
    .join('')
}

/** Headings are demoted one level, below the window's own. */
const COMPONENTS: Components = {
  h1: ({ children }) => <h2 data-anchor="">{children}</h2>,
  h2: ({ children }) => <h3 data-anchor={getAnchor(getText(children))}>{children}</h3>,
  h3: ({ children }) => <h4 data-anchor={getAnchor(getText(children))}>{children}</h4>,
  h4: ({ children }) => <h5 data-anchor={getAnchor(getText(children))}>{children}</h5>,
  // The window never navigates, so a link that leaves the manual is plain text.
  a: ({ href = '', children }) => (resolveLink(href, '') ? <a href={href}>{children}</a> : <em>{children}</em>),
  table: ({ children }) => <Table>{children}</Table>,
}

export function ManualArticle({ page, location, onNavigate }: Props): ReactElement {
  const article = useRef<HTMLElement>(null)
  useEffect(() => {
    article.current?.querySelector(`[data-anchor="${CSS.escape(location.anchor)}"]`)?.scrollIntoView()
  }, [location])
  return (
    <article
      ref={article}
      className={styles.prose}
      onClick={(event) => {
        const href = (event.target as Element).closest('a')?.getAttribute('href')
        const target = href && resolveLink(href, page.id)
        if (!target) return
        event.preventDefault()
        onNavigate(target)
      }}
    >
      <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS} disallowedElements={['img']}>
        {page.markdown}
      </Markdown>
    </article>
  )
}
