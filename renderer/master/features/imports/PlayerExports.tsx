import { Sheet, Smartphone } from 'lucide-react'
import type { ReactElement } from 'react'
import type { PublicView } from '@shared/views/public/types'
import { Button } from '@renderer/ui/Button'
import { Stack } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { saveCampaignExport } from '../reports/save'
import { createPlayerFile, type PlayerFile } from './player-files'
import { hasMap } from '@shared/model/capabilities'

export function PlayerExports({ view }: { view: PublicView }): ReactElement {
  async function savePlayerFile(file: PlayerFile): Promise<void> {
    const { name, bytes } = await createPlayerFile(view, file)
    await saveCampaignExport(view.name, name, bytes)
  }

  return (
    <Stack gap={6}>
      <Button
        icon={Smartphone}
        tip="One file for the players’ phones: the report, the map and their orders"
        onPress={() => void savePlayerFile('page.html')}
      >
        Export turn page
      </Button>
      <Menu
        label="Export CSV"
        trigger={<Button icon={Sheet}>Export CSV</Button>}
        items={[
          { label: 'Standings', onAction: () => void savePlayerFile('standings.csv') },
          {
            label: 'Battles',
            detail: 'Of every turn up to this one',
            onAction: () => void savePlayerFile('battles.csv'),
          },
          { label: 'Rosters', onAction: () => void savePlayerFile('rosters.csv') },
          ...(hasMap(view) ? [{ label: 'Hexes', onAction: () => void savePlayerFile('hexes.csv') }] : []),
        ]}
      />
    </Stack>
  )
}
