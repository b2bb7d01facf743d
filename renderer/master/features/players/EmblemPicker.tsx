import { useEffect, useState, type ReactElement } from 'react'
import { EMBLEMS, type PlayerDetails } from '@shared/model/campaign'
import { Emblem } from '@renderer/ui/Emblem'
import { MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { ImagePicker } from '../../common/ImageField'
import type { IconMatch, searchIcons } from './icon-search'
import styles from './players.module.css'

const MAX_RESULT_COUNT = 24
const BUILT_IN_OPTIONS: IconMatch[] = EMBLEMS.map((emblem) => ({ name: emblem, emblem }))

interface Props {
  appearance: Pick<PlayerDetails, 'colour' | 'emblem'>
  canUpload: boolean
  onChange(emblem: PlayerDetails['emblem']): void
}

export function EmblemPicker({ appearance, canUpload, onChange }: Props): ReactElement {
  const [query, setQuery] = useState('')
  const [search, setSearch] = useState<typeof searchIcons | null>(null)
  useEffect(() => void import('./icon-search').then((module) => setSearch(() => module.searchIcons)), [])
  const options = search && query.trim() !== '' ? search(query, MAX_RESULT_COUNT) : BUILT_IN_OPTIONS
  return (
    <>
      <TextField
        label="Search for more icons"
        type="search"
        placeholder="Crown, cross, paw…"
        value={query}
        onChange={setQuery}
      />
      <div role="group" aria-label="Emblem" className={styles.appearanceOptions}>
        {options.map(({ name, emblem }) => (
          <button
            key={name}
            type="button"
            className={styles.disc}
            title={name}
            aria-label={name}
            aria-pressed={emblem === appearance.emblem}
            onClick={() => onChange(emblem)}
          >
            <Emblem player={{ colour: appearance.colour, emblem }} size={30} />
          </button>
        ))}
      </div>
      {options.length === 0 && <MutedText small>No icon has that name.</MutedText>}
      {canUpload && (
        <ImagePicker label="Upload an emblem" purpose="emblem" onImages={([{ hash }]) => onChange(`image:${hash}`)}>
          Or drop or paste your own emblem.
        </ImagePicker>
      )}
    </>
  )
}
