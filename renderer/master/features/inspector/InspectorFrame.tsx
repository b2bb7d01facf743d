import { Gavel, X } from 'lucide-react'
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { IconButton } from '@renderer/ui/Button'
import { Row, Stack } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { MutedText } from '@renderer/ui/Text'
import { openDecreeForm, type DecreeValues } from '../decrees/decree-state'
import { getDecreeKinds } from '../decrees/kinds'
import { useCampaign } from '../../state/store'
import { setSelection } from '../../state/navigation'
import { restoreLostFocus } from '../../common/keyboard'
import styles from './inspector.module.css'

interface Props {
  icon?: ReactNode
  title: string
  detail: string
  /** Selects which decrees are offered. */
  subjectKind: 'hex' | 'army'
  values: DecreeValues
  children: ReactNode
}

export function InspectorFrame({ icon, title, detail, subjectKind, values, children }: Props): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => restoreLostFocus(heading.current), [])
  const decrees = getDecreeKinds(useCampaign())
    .filter((kind) => kind.subjectKind === subjectKind)
    .map(({ id, label }) => ({ label: `${label}…`, onAction: () => openDecreeForm({ kind: id, values }) }))
  return (
    <Stack
      gap={14}
      role="group"
      aria-label={`Inspector: ${title}`}
      onKeyDown={(event) => {
        // Key events from the inspector's dialogs and lists also bubble here, through React portals.
        if (event.key === 'Escape' && event.currentTarget.contains(event.target as Node)) setSelection(null)
      }}
    >
      <Row gap={10} align="start">
        {icon}
        <div className={styles.heading}>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <MutedText>{detail}</MutedText>
        </div>
        <Row gap={0} className={styles.tools}>
          <Menu label="Overrule" items={decrees} trigger={<IconButton icon={Gavel} size="small" label="Overrule" />} />
          <IconButton icon={X} size="small" label="Close the inspector" onPress={() => setSelection(null)} />
        </Row>
      </Row>
      {children}
    </Stack>
  )
}
