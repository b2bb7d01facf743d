import { Share2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { SHARE_EXTENSION, serializeSharedMap } from '@shared/formats/hexmap/write'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { showNotice } from '@renderer/ui/notices'
import { MutedText } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import { revealExport, saveFile } from '../../state/exports'
import { useCampaign } from '../../state/store'
import { getValidationMessage } from './error-message'
import { getEnabledScenarios } from '@shared/model/scenarios'
import { formatList } from '@shared/util/text-format'

function ShareDialog({ onClose }: { onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const [withNotes, setWithNotes] = useState(false)

  const contents = [
    ...(hasMap(campaign) ? ['the map'] : []),
    'every house rule',
    'the scoring',
    'your wording',
    ...(getEnabledScenarios(campaign).length > 0 ? ['the special scenarios with their briefings'] : []),
  ]

  async function saveTemplate(): Promise<void> {
    try {
      const name = (campaign.map.name || campaign.name) + SHARE_EXTENSION
      const saved = await saveFile(name, serializeSharedMap(campaign, withNotes))
      if (saved === null) return
      showNotice(`Saved ${saved}.`, 'good', { label: 'Show', run: revealExport })
      onClose()
    } catch (error) {
      showNotice(getValidationMessage(error), 'bad')
    }
  }

  return (
    <Dialog
      title={hasMap(campaign) ? 'Share the map and house rules' : 'Share the house rules'}
      onClose={onClose}
      onSubmit={() => void saveTemplate()}
      footer={
        <>
          <Button onPress={onClose}>Cancel</Button>
          <Button variant="primary" type="submit">
            Save file…
          </Button>
        </>
      }
    >
      <p>
        One file from which another club can start a campaign: under “New campaign”, they choose{' '}
        {hasMap(campaign) ? '“Shared file” as the map' : 'a template with no map, and then this file'}.
      </p>
      <MutedText>
        It holds {formatList(contents)}. It holds nothing about your players, their forces or their games.
      </MutedText>
      {hasMap(campaign) && (
        <Checkbox label="Include my private notes on hexes" value={withNotes} onChange={setWithNotes} />
      )}
    </Dialog>
  )
}

export function ShareMapButton(): ReactElement {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button icon={Share2} onPress={() => setOpen(true)}>
        Share…
      </Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  )
}
