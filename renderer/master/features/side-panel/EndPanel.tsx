import { FileDown } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { getOwner } from '@shared/model/owners'
import { MAX_TRACKER_VALUE } from '@shared/model/trackers'
import { formatScore, getScoring } from '@shared/rules/scoring/score'
import { findTieBreak, isTargetReached, selectContenders } from '@shared/rules/turn/standings'
import { formatList, formatCount } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { Card, Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { NumberField } from '@renderer/ui/TextField'
import { useCampaign, usePublicView } from '../../state/store'
import { CommandDialog } from '../../common/commands'
import { exportReport } from '../shell/TopBar'
import { MAIN_BUTTON_PROPS } from './primary-button'
import styles from './panel.module.css'
import { PhaseFrame } from './PhaseFrame'
import { TurnStoryField } from './ReportPanel'

function ExtendCampaignDialog({ onClose }: { onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const [turns, setTurns] = useState(Math.max(0, campaign.settings.turns - campaign.turn) || 3)
  const [target, setTarget] = useState<number>()
  return (
    <CommandDialog
      title="Play on"
      confirm="Play on"
      command={{ type: 'playOn', turns, ...(target !== undefined && { target }) }}
      onClose={onClose}
    >
      <MutedText>The next turn starts at once, with everything as it stands.</MutedText>
      <NumberField label="Further turns" value={turns} min={1} max={98} onChange={setTurns} autoFocus />
      {isTargetReached(campaign) && (
        <NumberField
          label="New target"
          placeholder="None"
          min={1}
          max={MAX_TRACKER_VALUE}
          value={target ?? null}
          onChange={setTarget}
          onClear={() => setTarget(undefined)}
        />
      )}
    </CommandDialog>
  )
}

export function EndPanel(): ReactElement {
  const view = usePublicView()
  const [isExtending, setIsExtending] = useState(false)
  const campaign = useCampaign()
  const winners = view.winners.map((id) => getOwner(view, id))
  const contenders = selectContenders(view)
  const { score = 0, hexes = 0 } = contenders[0] ?? {}
  const isWonByHexes = getScoring(campaign).target?.kind === 'hexes' && isTargetReached(campaign)
  const wasTieBroken = !isWonByHexes && contenders.some((standing) => standing.rank > 1 && standing.score === score)
  const total = isWonByHexes ? formatScore('hexes', hexes) : formatScore(view.scoreUnit, score)
  return (
    <PhaseFrame
      detail={`The campaign ended after ${formatCount(view.turn, 'turn')}.`}
      buttons={
        <>
          <Button onPress={() => setIsExtending(true)}>Play on…</Button>
          <Button {...MAIN_BUTTON_PROPS} icon={FileDown} onPress={() => void exportReport()}>
            Save the last report
          </Button>
        </>
      }
    >
      <Card gap={6} className={styles.victor}>
        <Row wrap>
          {winners.map((player) => (
            <Emblem key={player.id} player={player} size={winners.length > 3 ? 32 : 56} />
          ))}
        </Row>
        <h3>{formatList(winners.map(({ name }) => name))}</h3>
        <p>{winners.length > 1 ? `share the campaign, on ${total} each` : `wins the campaign with ${total}`}</p>
        {wasTieBroken && <MutedText small>The tie went to most {findTieBreak(campaign)}.</MutedText>}
      </Card>
      <TurnStoryField />
      {isExtending && <ExtendCampaignDialog onClose={() => setIsExtending(false)} />}
    </PhaseFrame>
  )
}
