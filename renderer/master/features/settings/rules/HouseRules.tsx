import type { ReactElement, ReactNode } from 'react'
import { getEnabledRuleTables } from '@shared/game/presets'
import type { Campaign } from '@shared/model/campaign'
import { getApplicableSwitches } from '@shared/rules/editor/setting-groups'
import { Row, Screen } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { HexTypeList } from '../../editor/HexTypeList'
import { ShareMapButton } from '../../editor/ShareMap'
import { CrusadeLists } from '../../forces/crusade/CrusadeLists'
import { useMasterUiState, type RulesPageId } from '../../../state/navigation'
import { useCampaign } from '../../../state/store'
import { ActList } from './Acts'
import { TurnDatesCallout } from './Dates'
import { OptionalRules } from './OptionalRules'
import { getRulesPage } from './rules-pages'
import { ScenarioList } from './Scenarios'
import { SettingGroups } from './SettingGroups'
import { TextOverrideTables } from './TextOverrides'

/** The content below a page's `settingKeys`. */
const CONTENT_RENDERERS: Partial<Record<RulesPageId, (campaign: Campaign) => ReactNode>> = {
  dates: () => <TurnDatesCallout />,
  acts: () => <ActList />,
  switches: (campaign) => <OptionalRules keys={getApplicableSwitches(campaign)} />,
  hexTypes: () => <HexTypeList title="Types" />,
  scenarios: () => <ScenarioList />,
  wording: (campaign) => <TextOverrideTables tables={getEnabledRuleTables(campaign)} />,
  honours: () => <CrusadeLists />,
}

export function HouseRules(): ReactElement {
  const campaign = useCampaign()
  const pageId = useMasterUiState((state) => state.rulesPage)
  const { id, title, detail, settingKeys } = getRulesPage(campaign, pageId)
  return (
    <Screen key={id} narrow title={title} detail={detail}>
      {settingKeys && <SettingGroups keys={settingKeys} />}
      {CONTENT_RENDERERS[id]?.(campaign)}
      <Row spread>
        <MutedText small>A change applies from now on, and is listed in the report of turn {campaign.turn}.</MutedText>
        <ShareMapButton />
      </Row>
    </Screen>
  )
}
