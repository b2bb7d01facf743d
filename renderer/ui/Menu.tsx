import { Ellipsis, type LucideIcon } from 'lucide-react'
import type { ReactElement } from 'react'
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'
import { IconButton } from './Button'
import { ChoiceText } from './choice'
import { joinClassNames } from './class-names'
import styles from './overlay.module.css'

export interface MenuAction {
  label: string
  detail?: string
  icon?: LucideIcon
  disabledReason?: string | null
  danger?: boolean
  onAction(): void
}

type Actions = readonly (MenuAction | false | null)[]

interface Props {
  /** The name of the "…" button. */
  label: string
  /** A function is called only while the menu is open. */
  items: Actions | (() => Actions)
  /** A `Button` that replaces the default "…" trigger. */
  trigger?: ReactElement
}

function MenuItems({ items }: Pick<Props, 'items'>): ReactElement {
  const actions = (typeof items === 'function' ? items() : items).filter((item) => item !== false && item !== null)
  return (
    <AriaMenu className={styles.list}>
      {actions.map((item, index) => (
        <MenuItem
          key={index}
          textValue={item.label}
          isDisabled={Boolean(item.disabledReason)}
          onAction={item.onAction}
          className={joinClassNames(styles.item, item.danger && styles.danger)}
        >
          {item.icon && <item.icon size={16} aria-hidden />}
          <ChoiceText label={item.label} detail={item.disabledReason || item.detail} />
        </MenuItem>
      ))}
    </AriaMenu>
  )
}

export function Menu({ label, items, trigger }: Props): ReactElement {
  return (
    <MenuTrigger>
      {trigger ?? <IconButton icon={Ellipsis} label={label} size="small" tip={null} />}
      <Popover className={styles.popover} placement="bottom end" offset={4}>
        <MenuItems items={items} />
      </Popover>
    </MenuTrigger>
  )
}
