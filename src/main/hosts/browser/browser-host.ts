import { phrase } from '@shared/phrase'
import { createApp } from '@main/app'
import { rendererFolder } from '../build-paths'
import { interruption } from '../cli/interruption'
import type { Terminal } from '../cli/terminal'
import { nodeHost } from '../node/node-host'
import { openAppWindow, untilWindowCloses } from './app-window'
import { serveWindow } from './server'

const running = phrase(
  'Deskhand 正在运行。如果没有出现窗口，请在浏览器中打开上面的地址。按 Ctrl-C 退出。',
  'Deskhand is running. If no window has appeared, open the address above in a browser. Ctrl-C quits.',
)

/** Runs until it is interrupted, or until the window that it opened is closed. */
export async function runBrowserHost(
  options: { demo: boolean; open: boolean },
  terminal: Terminal,
): Promise<void> {
  const app = await createApp(nodeHost({ demo: options.demo, hasWindow: true }))
  try {
    const server = await serveWindow(app, rendererFolder)
    terminal.print(server.address)
    terminal.note(running)
    if (options.open) {
      // The note above already says what to do if no browser starts.
      await openAppWindow(server.oneTimeAddress).catch(() => undefined)
      await untilWindowCloses(server, terminal.interrupted).catch(() => undefined)
    } else await interruption(terminal)
    await server.close()
  } finally {
    await app.close()
  }
}
