import type { ReactElement } from 'react'
import { Card, Grid, Screen, Section } from '@renderer/ui/Layout'
import { FactList } from '@renderer/ui/Text'

const MODIFIER_KEY = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl'

const SHORTCUTS: Record<string, [keys: string, does: string][]> = {
  Everywhere: [
    [`${MODIFIER_KEY}+1 to 6`, 'Map, Forces, Battles, History, Reports, Settings'],
    [`${MODIFIER_KEY}+Enter`, 'Press the main button of the side panel or of a battle'],
    [`${MODIFIER_KEY}+Z`, 'Undo'],
    [`${MODIFIER_KEY}+Shift+Z`, 'Redo'],
    [`${MODIFIER_KEY}+E`, 'Export the turn report'],
    [`${MODIFIER_KEY}+Shift+P`, 'Open the projector'],
    [`${MODIFIER_KEY}+N`, 'New campaign'],
    [`${MODIFIER_KEY}+O`, 'Open a campaign'],
    [`${MODIFIER_KEY}+Shift+S`, 'Save a copy'],
  ],
  'The map and the side panel': [
    ['Arrows', 'Move from hex to hex'],
    ['Enter', 'Select the hex or army, or send the selected army there'],
    ['N', 'Take up the next army; with Shift, the one before'],
    ['P', 'Point at the hex on the projector'],
    ['Escape', 'Put the army down, or close the inspector'],
    ['+ and −', 'Zoom'],
    ['0', 'Fit the whole map'],
  ],
  Dice: [
    ['1 to 6', 'Enter a real die'],
    ['Backspace', 'Take back the last of several dice'],
  ],
  Fields: [
    ['Enter', 'Finish the edit'],
    [`${MODIFIER_KEY}+Enter`, 'Finish a text of several lines'],
    ['Escape', 'Abandon the edit'],
    ['Up and Down', 'Step a number'],
  ],
}

export function ShortcutsPage(): ReactElement {
  return (
    <Screen title="Keyboard" detail="Tab reaches every control, and a disabled button says why when it has the focus.">
      <Grid min={440}>
        {Object.entries(SHORTCUTS).map(([title, shortcuts]) => (
          <Card key={title}>
            <Section title={title} level={3}>
              <FactList lines={shortcuts.map(([label, text]) => ({ label, text }))} />
            </Section>
          </Card>
        ))}
      </Grid>
    </Screen>
  )
}
