import { Copy } from 'lucide-react'
import type { ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { getPlayerName } from '@shared/model/players'
import type { PublicView } from '@shared/views/public/types'
import { Button } from '@renderer/ui/Button'
import { Section } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { showNotice } from '@renderer/ui/notices'
import { showError } from '../../state/bridge'
import { renderBattleImage } from './chat-images/battle-image'
import { renderForceImage } from './chat-images/force-image'
import { renderMapImage, renderStandingsImage } from './chat-images/map-image'

/** The clipboard takes `png` as a promise, so the write starts while the window still has focus. */
function copyImage(png: Promise<Blob>): void {
  navigator.clipboard
    .write([new ClipboardItem({ 'image/png': png })])
    .then(() => showNotice('Copied. Paste it into the club’s chat.', 'good'), showError)
}

export function ChatImagesSection({ view }: { view: PublicView }): ReactElement {
  const battleItems = view.battles
    .filter(({ result, status }) => result !== null && status !== 'void')
    .map((battle) => ({
      label: battle.title,
      detail: battle.location,
      onAction: () => copyImage(renderBattleImage(view, battle)),
    }))
  const forceItems = view.forces.map((force) => ({
    label: force.name,
    detail: force.name === getPlayerName(view, force.player) ? undefined : getPlayerName(view, force.player),
    onAction: () => copyImage(renderForceImage(view, force)),
  }))
  const menus = [
    { label: 'Copy a battle’s result', items: battleItems },
    { label: 'Copy a force', items: forceItems },
  ]
  return (
    <Section title="Images for chat">
      {hasMap(view) ? (
        <Button icon={Copy} wide onPress={() => copyImage(renderMapImage(view, 'clipboard'))}>
          Copy the map
        </Button>
      ) : (
        <Button icon={Copy} wide onPress={() => copyImage(renderStandingsImage(view))}>
          Copy the standings
        </Button>
      )}
      {menus.map(
        ({ label, items }) =>
          items.length > 0 && (
            <Menu
              key={label}
              label={label}
              items={items}
              trigger={
                <Button icon={Copy} wide>
                  {label}
                </Button>
              }
            />
          ),
      )}
    </Section>
  )
}
