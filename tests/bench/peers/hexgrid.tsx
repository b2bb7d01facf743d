import { useMemo, useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Hexagon, HexGrid, Layout } from 'react-hexgrid'

interface World {
  origin: { x: number; y: number }
  cells: { q: number; r: number; colour: string }[]
}

function Board({ worlds, box }: { worlds: World[]; box: number[] }) {
  const [[x, y, width, height], setBox] = useState(box)
  const scale = Math.max(width / innerWidth, height / innerHeight)
  // Memoised, so that panning changes the view box and renders no hex again.
  const layouts = useMemo(
    () =>
      worlds.map(({ origin, cells }, world) => (
        <Layout key={world} size={{ x: 1, y: 1 }} origin={origin} flat spacing={1.03}>
          {cells.map(({ q, r, colour }, cell) => (
            <Hexagon key={cell} q={q} r={r} s={-q - r} cellStyle={{ fill: colour }} />
          ))}
        </Layout>
      )),
    [worlds],
  )
  return (
    <HexGrid
      width={innerWidth}
      height={innerHeight}
      viewBox={`${x} ${y} ${width} ${height}`}
      onPointerMove={({ buttons, movementX, movementY }) =>
        buttons && flushSync(() => setBox([x - movementX * scale, y - movementY * scale, width, height]))
      }
    >
      {layouts}
    </HexGrid>
  )
}

Object.assign(window, {
  draw: (props: Parameters<typeof Board>[0]) =>
    flushSync(() => createRoot(document.getElementById('root')!).render(<Board {...props} />)),
})
