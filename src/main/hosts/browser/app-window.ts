import { spawn } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { findBrowser } from './find-browser'
import type { WindowServer } from './server'

const windowLimitSeconds = 15

/** Opens a window with no address bar, or failing that a tab of the default browser. */
export async function openAppWindow(address: string): Promise<void> {
  const browser = findBrowser()
  if (browser) {
    // Detached, or Ctrl-C here would close the person's other browser windows too.
    spawn(browser, [`--app=${address}`], { detached: true, stdio: 'ignore' })
      .on('error', () => undefined)
      .unref()
  } else {
    const { default: open } = await import('open')
    await open(address)
  }
}

async function windowAppears(server: WindowServer, signal: AbortSignal): Promise<boolean> {
  for (let second = 0; second < windowLimitSeconds; second++) {
    if (server.openWindows() > 0) return true
    await sleep(1000, undefined, { signal })
  }
  return false
}

/** Ends once there has been a window and it has stayed shut, which a reload does not do. */
export async function untilWindowCloses(server: WindowServer, signal: AbortSignal): Promise<void> {
  while (server.openWindows() === 0) await sleep(1000, undefined, { signal })
  while (await windowAppears(server, signal)) await sleep(1000, undefined, { signal })
}
