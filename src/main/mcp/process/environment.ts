import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import which from 'which'
import type { LocalConfig } from '@shared/contract/mcp'
import type { Environment } from '@main/host'

const inherited = new Set(
  `HOME LOGNAME SHELL TERM USER LANG LC_ALL TZ TMPDIR DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR
   APPDATA COMSPEC HOMEDRIVE HOMEPATH LOCALAPPDATA PATHEXT PROCESSOR_ARCHITECTURE PROGRAMDATA PROGRAMFILES
   SYSTEMDRIVE SYSTEMROOT TEMP TMP USERNAME USERPROFILE WINDIR
   HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY NODE_USE_ENV_PROXY
   NODE_USE_SYSTEM_CA NODE_EXTRA_CA_CERTS SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE CURL_CA_BUNDLE`.split(
    /\s+/,
  ),
)
const usualFolders = ['/usr/local/bin', '/opt/homebrew/bin', '/usr/bin', '/bin']
const usualHomeFolders = ['.local/bin', '.cargo/bin', '.volta/bin', '.bun/bin']
const shellTimeoutMs = 5000

const loginPaths = new Map<string | undefined, Promise<string | undefined>>()

/** An app started from the Dock or a launcher lacks what the shell's profile adds, such as a version manager. */
function loginPath(shell: string | undefined): Promise<string | undefined> {
  const read = async (): Promise<string | undefined> =>
    (await (await import('shell-env')).shellEnv(shell)).PATH
  const path =
    loginPaths.get(shell) ??
    Promise.race([read().catch(() => undefined), delay(shellTimeoutMs, undefined, { ref: false })])
  loginPaths.set(shell, path)
  return path
}

const isPath = ([name]: [string, unknown]): boolean => name.toUpperCase() === 'PATH'

/** What a server's process is given: none of the person's other variables, which may hold their secrets. */
export async function childEnvironment(config: LocalConfig, env: Environment): Promise<Environment> {
  const own = Object.entries(config.env)
  const folders = [(own.find(isPath) ?? Object.entries(env).find(isPath))?.[1]]
  const path = (): string => folders.filter(Boolean).join(delimiter)
  if (process.platform !== 'win32') {
    // Asking the shell takes a while, so it is left out where the PATH has plainly come from one.
    const fromShell = env.TERM !== undefined || env.SHELL === undefined
    if (!fromShell || !(await which(config.command, { path: path(), nothrow: true }))) {
      folders.splice(own.some(isPath) ? 1 : 0, 0, await loginPath(env.SHELL))
    }
    folders.push(...usualFolders, ...usualHomeFolders.map((folder) => join(homedir(), folder)))
  }
  const passed = Object.entries(env).filter(
    ([name, value]) => value !== undefined && inherited.has(name.toUpperCase()),
  )
  return Object.fromEntries([...passed, ...own.filter((entry) => !isPath(entry)), ['PATH', path()]])
}
