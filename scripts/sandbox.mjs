import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'

const USER_NAMESPACE_RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
const SETUID_BIT = 0o4000

const quoteForShell = (text) => `'${text.replaceAll("'", `'\\''`)}'`

/**
 * Returns the commands that let the sandbox of the Electron `executable` start, or null if none are needed. Where AppArmor
 * restricts user namespaces, as on Ubuntu 24.04 and later, Chromium aborts unless its helper is setuid root.
 */
export function getSandboxInstructions(executable, restrictionPath = USER_NAMESPACE_RESTRICTION) {
  if (!existsSync(restrictionPath) || readFileSync(restrictionPath, 'utf8').trim() !== '1') return null
  const helperPath = join(dirname(executable), 'chrome-sandbox')
  const helper = statSync(helperPath, { throwIfNoEntry: false })
  if (!helper || (helper.uid === 0 && helper.mode & SETUID_BIT)) return null
  return [
    'This system restricts the user namespaces that Chromium’s sandbox needs. Run these once, then start again:',
    `  sudo chown root ${quoteForShell(helperPath)}`,
    `  sudo chmod 4755 ${quoteForShell(helperPath)}`,
  ].join('\n')
}
