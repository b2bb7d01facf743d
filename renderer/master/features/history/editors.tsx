import { Gavel } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import type { CommandOf, PlainCommand } from '@shared/game/commands'
import { getArmy, getPlayerName } from '@shared/model/players'
import { getPromptQuestion } from '@shared/game/ruleset'
import { requireValue } from '@shared/util/errors'
import type { Campaign } from '@shared/model/campaign'
import type { PlayerId } from '@shared/model/schemas'
import { getHex, formatHexLabel } from '@shared/model/hexes'
import { getHexIds } from '@shared/rules/map/ownership'
import { getDestinations } from '@shared/rules/map/movement'
import { getBattle, formatSideName } from '@shared/rules/battles/battles'
import { findNextChallenge, getLegalWagers } from '@shared/rules/battles/challenges'
import { Button } from '@renderer/ui/Button'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Grid, Row, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { ClassicResultForm } from '../battles/ClassicResult'
import { CrusadeResultForm } from '../battles/crusade/CrusadeResult'
import { HexChooser } from '../prompts/HexChooser'
import { getHexChoices, NONE_ID, parseOptionalId, getPlayerChoices } from '../../common/choices'
import { AnswerForm } from '../prompts/AnswerForm'
import type { EditableCommand } from '@shared/history/correction/editable'
import { ExtraGameFields } from '../battles/ExtraGameFields'

const PREVIEW_LABEL = 'Show what would change'

interface Props<Edited> {
  /** The state just before the command. */
  campaign: Campaign
  command: Edited
  /** True if legality checks are skipped. */
  decreed: boolean
  onSubmit(command: PlainCommand): void
}

function AnswerEditor({ campaign, command, onSubmit }: Props<CommandOf<'answer'>>): ReactElement {
  const open = useMemo(() => {
    const prompt = requireValue(campaign.prompts[command.prompt], 'roll or choice')
    return { prompt, question: requireValue(getPromptQuestion(campaign, prompt), 'roll or choice') }
  }, [campaign, command])
  return <AnswerForm {...open} campaign={campaign} onAnswer={(answer) => onSubmit({ ...command, answer })} />
}

function OrderEditor({ campaign, command, decreed, onSubmit }: Props<CommandOf<'order'>>): ReactElement {
  const army = getArmy(campaign, command.army)
  const hexes = useMemo(
    () => (decreed ? getHexIds(campaign.map.hexes.filter(({ locked }) => !locked)) : getDestinations(campaign, army)),
    [campaign, army, decreed],
  )
  return (
    <HexChooser campaign={campaign} hexes={hexes} onPick={(to) => onSubmit({ ...command, to })}>
      <Button onPress={() => onSubmit({ ...command, to: army.hex })}>Hold {formatHexLabel(army.hex)}</Button>
    </HexChooser>
  )
}

function ChallengeEditor({ campaign, command, decreed, onSubmit }: Props<CommandOf<'challenge'>>): ReactElement {
  const [challenger, setChallenger] = useState(command.challenger)
  const [target, setTarget] = useState(command.target)
  const [selectedWager, setWager] = useState(command.wager)
  const rule = decreed ? null : findNextChallenge(campaign)
  const targets = getPlayerChoices(campaign).filter(({ id }) => rule?.targets.includes(id) ?? id !== challenger)
  const wagers = rule
    ? getLegalWagers(campaign, rule, target)
    : getHexIds(campaign.map.hexes.filter(({ locked }) => !locked))
  const wager =
    selectedWager === null
      ? rule && (wagers[0] ?? null)
      : wagers.includes(selectedWager)
        ? selectedWager
        : (wagers[0] ?? null)
  const options = [
    ...(rule && wagers.length > 0 ? [] : [{ id: NONE_ID, label: 'No wager' }]),
    ...getHexChoices(
      campaign,
      wagers.map((hex) => getHex(campaign, hex)),
    ),
  ]
  function changeChallenger(player: PlayerId): void {
    if (player === target) setTarget(challenger)
    setChallenger(player)
  }
  return (
    <Stack>
      <Grid>
        {decreed && (
          <Select
            label="Challenger"
            options={getPlayerChoices(campaign)}
            value={challenger}
            onChange={changeChallenger}
          />
        )}
        <Select
          label={`${getPlayerName(campaign, challenger)} challenges`}
          options={targets}
          value={target}
          onChange={setTarget}
        />
        <ComboBox
          label="Wager"
          options={options}
          value={wager ?? NONE_ID}
          onChange={(id) => setWager(parseOptionalId(id))}
        />
      </Grid>
      {(target !== command.target || challenger !== command.challenger) && (
        <MutedText>
          A result already entered carries over, without the units of anyone who is no longer in the battle.
        </MutedText>
      )}
      <Row>
        <Button variant="primary" onPress={() => onSubmit({ ...command, challenger, target, wager })}>
          {PREVIEW_LABEL}
        </Button>
      </Row>
    </Stack>
  )
}

function ExtraGameEditor({ campaign, command, onSubmit }: Props<CommandOf<'addExtraGame'>>): ReactElement {
  const [edited, setEdited] = useState(command)
  // The recorded result refers to the sides by index.
  const sideCountError =
    edited.sides.length === command.sides.length ? null : 'Keep the number of sides, or strike the game out.'
  return (
    <Stack>
      <ExtraGameFields campaign={campaign} value={edited} onChange={setEdited} />
      <Row>
        <Button variant="primary" disabledReason={sideCountError} onPress={() => onSubmit(edited)}>
          {PREVIEW_LABEL}
        </Button>
      </Row>
    </Stack>
  )
}

export function CommandEditor({ command, ...props }: Props<EditableCommand>): ReactElement {
  const { campaign, onSubmit } = props
  switch (command.type) {
    case 'answer':
      return <AnswerEditor {...props} command={command} />
    case 'order':
      return <OrderEditor {...props} command={command} />
    case 'challenge':
      return <ChallengeEditor {...props} command={command} />
    case 'addExtraGame':
      return <ExtraGameEditor {...props} command={command} />
    case 'forfeit':
      return (
        <Row wrap>
          {getBattle(campaign, command.battle).sides.map((side, index) => (
            <Button key={index} onPress={() => onSubmit({ ...command, side: index })}>
              Forfeited by {formatSideName(campaign, side)}
            </Button>
          ))}
        </Row>
      )
    case 'crusadeResult': {
      const battle = getBattle(campaign, command.battle)
      // The form submits only legal results, but a result recorded by decree can be illegal.
      const renderDecreeButton = (result: PlainCommand): ReactElement => (
        <Row>
          <Button icon={Gavel} onPress={() => onSubmit(result)}>
            {PREVIEW_LABEL}, still by decree
          </Button>
        </Row>
      )
      return (
        <CrusadeResultForm
          renderError={props.decreed ? renderDecreeButton : undefined}
          {...{ campaign, battle, onSubmit }}
          initial={command}
          action={PREVIEW_LABEL}
        />
      )
    }
    case 'classicResult': {
      const battle = getBattle(campaign, command.battle)
      return (
        <ClassicResultForm
          {...{ campaign, battle, onSubmit }}
          decreed={props.decreed}
          initial={command}
          action={PREVIEW_LABEL}
        />
      )
    }
  }
}
