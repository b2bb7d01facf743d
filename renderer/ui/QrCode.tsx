import { useMemo, type ReactElement } from 'react'
import { encode } from 'uqr'

/** Dark on white with the standard margin of four modules, which every scanner reads. */
export function QrCode({ text, size }: { text: string; size: string }): ReactElement {
  const { moduleCount, path } = useMemo(() => {
    const { data } = encode(text, { border: 4 })
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    return { moduleCount: data.length, path: squares.join('') }
  }, [text])
  return (
    <svg
      role="img"
      aria-label={`QR code for ${text}`}
      viewBox={`0 0 ${moduleCount} ${moduleCount}`}
      shapeRendering="crispEdges"
      style={{ width: size, height: size, flex: 'none', borderRadius: '3%', background: '#fff' }}
    >
      <path d={path} fill="#000" />
    </svg>
  )
}
