import type { ReactElement } from 'react'
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components'
import { PLAYER_COLOURS } from '@shared/model/appearance'
import type { PlayerDetails } from '@shared/model/campaign'
import { colourSchema as colourSchema } from '@shared/model/schemas'
import { Emblem } from '@renderer/ui/Emblem'
import overlay from '@renderer/ui/overlay.module.css'
import { TextField } from '@renderer/ui/TextField'
import { EmblemPicker } from './EmblemPicker'
import styles from './players.module.css'

type PlayerAppearance = Pick<PlayerDetails, 'colour' | 'emblem'>

interface Props {
  ownerName: string
  appearance: PlayerAppearance
  size?: number
  /** False for a form of a campaign that has no file yet. */
  canUpload?: boolean
  onChange(change: Partial<PlayerAppearance>): void
}

export function AppearancePicker({
  ownerName,
  appearance,
  size = 32,
  canUpload = true,
  onChange,
}: Props): ReactElement {
  const title = `Colour and emblem of ${ownerName}`
  return (
    <DialogTrigger>
      <Button className={styles.disc} aria-label={title}>
        <Emblem player={appearance} size={size} />
      </Button>
      <Popover className={overlay.popover} placement="bottom start">
        <Dialog className={overlay.explanation} aria-label={title}>
          <div role="group" aria-label="Colour" className={styles.appearanceOptions}>
            {PLAYER_COLOURS.map((colour, index) => (
              <button
                key={colour}
                type="button"
                className={styles.disc}
                style={{ background: colour }}
                aria-label={`Colour ${index + 1}`}
                aria-pressed={colour === appearance.colour}
                onClick={() => onChange({ colour })}
              />
            ))}
          </div>
          <TextField
            label="Another colour"
            value={appearance.colour}
            schema={colourSchema}
            onCommit={(colour) => onChange({ colour })}
          />
          <EmblemPicker appearance={appearance} canUpload={canUpload} onChange={(emblem) => onChange({ emblem })} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  )
}
