import { UserX } from 'lucide-react'
import type { ReactElement } from 'react'
import { getActivePlayers, isAbsent } from '@shared/model/players'
import { Button } from '@renderer/ui/Button'
import { Menu, type MenuAction } from '@renderer/ui/Menu'
import { createCommandAction } from '../../common/commands'
import { useCampaign } from '../../state/store'

/** Marks a player absent for the current turn, or present again. */
export function AbsenceMenu(): ReactElement {
  const campaign = useCampaign()
  const getActions = (): MenuAction[] =>
    getActivePlayers(campaign).map(({ id: player, name }) => {
      const absent = !isAbsent(campaign, player)
      const label = `${name} is ${absent ? 'absent' : 'present after all'}`
      return createCommandAction(campaign, label, { type: 'setAbsent', player, absent, reopensByes: true })
    })
  return (
    <Menu
      label="Who is absent"
      items={getActions}
      trigger={
        <Button size="small" variant="quiet" icon={UserX}>
          Who is absent
        </Button>
      }
    />
  )
}
