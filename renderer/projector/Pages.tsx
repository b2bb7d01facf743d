import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { joinClassNames } from '../ui/class-names'
import styles from './ProjectorView.module.css'
import { useRotatingIndex } from './useRotatingIndex'

interface Props {
  columns?: number
  /** Balances a short list across the columns, instead of filling the first column first. */
  balanced?: boolean
  /** Milliseconds in which every page must be shown. Without it, each page has a fixed time. */
  duration?: number
  className?: string | undefined
  children: ReactNode
}

/** A projector cannot be scrolled, so overflow is split into pages that advance automatically. */
export function AutoPager({ columns = 1, balanced, duration, className, children }: Props): ReactElement {
  const contentRef = useRef<HTMLDivElement>(null)
  const [pageCount, setPageCount] = useState(1)

  useLayoutEffect(() => {
    const element = contentRef.current
    if (!element) return
    const measurePageCount = (): void => {
      const gap = parseFloat(getComputedStyle(element).columnGap)
      setPageCount(Math.max(1, Math.ceil(element.scrollWidth / (element.clientWidth + gap) - 0.01)) || 1)
    }
    const observer = new ResizeObserver(measurePageCount)
    observer.observe(element)
    document.fonts.addEventListener('loadingdone', measurePageCount)
    return () => {
      observer.disconnect()
      document.fonts.removeEventListener('loadingdone', measurePageCount)
    }
  }, [children])

  const page = useRotatingIndex(pageCount, duration && duration / pageCount)
  return (
    <div className={joinClassNames(styles.pages, className)}>
      <div className={styles.window}>
        <div
          ref={contentRef}
          className={styles.flow}
          // Even a single column has to be given a width, or it would overflow downwards.
          style={{
            columns: `1px ${columns}`,
            columnFill: balanced ? 'balance' : 'auto',
            translate: `calc(${-page} * (100% + 1em))`,
          }}
        >
          {children}
        </div>
      </div>
      {pageCount > 1 && (
        <p className={styles.pageNumber}>
          Page {page + 1} of {pageCount}
        </p>
      )}
    </div>
  )
}
