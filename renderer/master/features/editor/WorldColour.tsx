import type { ReactElement } from 'react'
import { colourSchema } from '@shared/model/schemas'
import { PLANET_COLOURS } from '@shared/content/generator/planet-names'
import { Row } from '@renderer/ui/Layout'
import { TextField } from '@renderer/ui/TextField'
import styles from './editor.module.css'

export function WorldColourField({ value, onChange }: { value: string; onChange(colour: string): void }): ReactElement {
  return (
    <Row align="start" gap={10}>
      <TextField
        label="Colour"
        className={styles.narrowField}
        schema={colourSchema}
        value={value}
        onCommit={onChange}
      />
      <div role="group" aria-label="Ready-made colours" className={styles.swatches}>
        {Object.entries(PLANET_COLOURS).map(([name, presetColour]) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={presetColour === value}
            title={name}
            style={{ background: presetColour }}
            onClick={() => onChange(presetColour)}
          />
        ))}
      </div>
    </Row>
  )
}
