// Replaces renderer/ui/StoryText.tsx in the player app's bundle, where its Markdown parser would be a tenth of the size.
import type { ReactElement, ReactNode } from 'react'

const HEADING_MARKER = /^#{1,6} +(.+)$/gm
const LIST_MARKER = /^[-*+] +/gm
const LINK = /!?\[([^[\]\n]*)\]\([^()\s]*\)/g
const EMPHASIS = /(\*\*[^*\n]+\*\*|\*[^*\s][^*\n]*\*|\b_[^_\n]+_\b)/

function formatEmphasis(part: string, index: number): ReactNode {
  if (index % 2 === 0) return part
  return part.startsWith('**') ? (
    <strong key={index}>{part.slice(2, -2)}</strong>
  ) : (
    <em key={index}>{part.slice(1, -1)}</em>
  )
}

/** Formats emphasis, headings and bullets, and shows a link as its text. Other Markdown stays as it was typed. */
export function StoryText({ text, className }: { text: string; className?: string }): ReactElement {
  const simplified = text.trim().replace(HEADING_MARKER, '**$1**').replace(LIST_MARKER, '• ').replace(LINK, '$1')
  return (
    <div className={className}>
      <p className="prose">{simplified.split(EMPHASIS).map(formatEmphasis)}</p>
    </div>
  )
}
