import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode, Ref } from 'react'
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components'
import styles from './Button.module.css'
import { joinClassNames } from './class-names'
import { Tooltip } from './Tooltip'

interface Props extends Omit<AriaButtonProps, 'children' | 'className' | 'isDisabled'> {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger'
  size?: 'small' | 'normal' | 'large'
  icon?: LucideIcon
  /** Disables the button and shows this reason. It stays focusable, so that keyboard users can read the reason. */
  disabledReason?: string | null
  tip?: ReactNode
  /** Makes the button a toggle with this state. */
  pressed?: boolean
  wide?: boolean
  className?: string
  children?: ReactNode
  ref?: Ref<HTMLButtonElement>
}

export function Button(props: Props): ReactElement {
  const {
    variant = 'plain',
    size = 'normal',
    icon: Icon,
    disabledReason: disabledReason,
    tip,
    pressed,
    wide,
    className,
    ...rest
  } = props
  const disabledProps = disabledReason
    ? { 'aria-disabled': true, onPress: undefined, onClick: undefined, type: 'button' as const }
    : {}
  const button = (
    <AriaButton
      aria-pressed={pressed}
      {...rest}
      {...disabledProps}
      className={joinClassNames(styles.button, styles[variant], styles[size], wide && styles.wide, className)}
    >
      {Icon && <Icon size={size === 'small' ? 14 : 16} aria-hidden />}
      {props.children}
    </AriaButton>
  )
  // Test for the props' presence, not their values: adding the wrapper later would remount the button and lose focus.
  if (!('disabledReason' in props || 'tip' in props)) return button
  return (
    <Tooltip text={disabledReason || tip} isImmediate={Boolean(disabledReason)}>
      {button}
    </Tooltip>
  )
}

interface IconProps extends Omit<Props, 'children' | 'icon'> {
  icon: LucideIcon
  /** The accessible name, and the tooltip unless there is a `tip`. */
  label: string
}

export function IconButton({ label, className, ...rest }: IconProps): ReactElement {
  return (
    <Button
      variant="quiet"
      tip={label}
      aria-label={label}
      {...rest}
      className={joinClassNames(styles.icon, className)}
    />
  )
}
