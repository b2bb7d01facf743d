import type { CSSProperties, ReactElement, ReactNode } from 'react'
import Markdown, { type Components, type Options } from 'react-markdown'
import remarkGfm from 'remark-gfm'

const BLOCK_STYLE: CSSProperties = { margin: '0 0 0.6em' }
const PARAGRAPH_STYLE: CSSProperties = { ...BLOCK_STYLE, whiteSpace: 'pre-line' }
const LIST_STYLE: CSSProperties = { ...BLOCK_STYLE, paddingLeft: '1.4em' }

/** In pasted prose these constructs are accidental, and would hide or restyle the text. */
const DISABLED_CONSTRUCTS = [
  'codeIndented',
  'definition',
  'gfmFootnoteDefinition',
  'htmlFlow',
  'htmlText',
  'setextUnderline',
  'tasklistCheck',
]

function disableConstructs(this: { data(key: 'micromarkExtensions'): unknown[] }): void {
  this.data('micromarkExtensions').push({ disable: { null: DISABLED_CONSTRUCTS } })
}

/** `remarkGfm` must be first: it creates the `micromarkExtensions` array. */
const PLUGINS = [[remarkGfm, { singleTilde: false }], disableConstructs] as Options['remarkPlugins']

/** Not a heading element, so that a story adds nothing to a document's outline. */
function Subheading({ children }: { children?: ReactNode }): ReactElement {
  return <p style={{ margin: '0 0 0.2em', fontSize: '1.1em', fontWeight: 600, breakAfter: 'avoid' }}>{children}</p>
}

const COMPONENTS: Components = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tagName) => [tagName, Subheading])),
  a: ({ children }) => children,
  img: ({ alt }) => alt,
  // The parser emits a newline after each `br`, which `pre-line` already shows.
  br: () => ' ',
  code: ({ children }) => children,
  p: ({ children }) => <p style={PARAGRAPH_STYLE}>{children}</p>,
  pre: ({ children }) => <p style={PARAGRAPH_STYLE}>{children}</p>,
  strong: ({ children }) => <strong style={{ fontWeight: 600 }}>{children}</strong>,
  ul: ({ children }) => <ul style={{ ...LIST_STYLE, listStyle: 'disc' }}>{children}</ul>,
  ol: ({ children, start }) => (
    <ol start={start} style={{ ...LIST_STYLE, listStyle: 'decimal' }}>
      {children}
    </ol>
  ),
  blockquote: ({ children }) => (
    <blockquote style={{ ...BLOCK_STYLE, paddingLeft: '0.8em', borderLeft: '2px solid', fontStyle: 'italic' }}>
      {children}
    </blockquote>
  ),
  table: ({ children }) => <table style={{ ...BLOCK_STYLE, width: '100%', textAlign: 'left' }}>{children}</table>,
}

/**
 * Renders the Markdown in `text` as formatting only: a link becomes its text, an image its description, and HTML stays
 * literal. It needs no stylesheet, so every window can use it.
 */
export function StoryText({ text, className }: { text: string; className?: string }): ReactElement {
  return (
    <div className={className}>
      <Markdown remarkPlugins={PLUGINS} components={COMPONENTS}>
        {text}
      </Markdown>
    </div>
  )
}
