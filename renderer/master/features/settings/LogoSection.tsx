import type { ReactElement } from 'react'
import { Section } from '@renderer/ui/Layout'
import { ImageField } from '../../common/ImageField'
import { dispatchCommands, useCampaign } from '../../state/store'

export function LogoSection(): ReactElement {
  return (
    <Section title="Logo">
      <ImageField
        label="Campaign logo"
        purpose="logo"
        value={useCampaign().pictures.logo}
        onChange={(image) => dispatchCommands({ type: 'setLogo', image })}
      >
        Drop or paste a picture, for the projector and the top of each document.
      </ImageField>
    </Section>
  )
}
