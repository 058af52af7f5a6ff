import { spawn } from 'node:child_process'
import { dirname } from 'node:path'
import { phrase, type Phrase } from '@shared/phrase'
import { packageFolder } from '../build-paths'
import type { Terminal } from '../cli/terminal'
import { downloadBinary, installedBinary } from './electron-binary'

export interface WindowOptions {
  readonly demo: boolean
  readonly browser: boolean
  readonly open: boolean
}

const startUpMs = 10_000

const downloading = phrase(
  '正在下载 Electron（仅此一次）。不想等待可以按 Ctrl-C，再加上 --browser 启动。',
  'Downloading Electron, this once. To go without it, press Ctrl-C and start again with --browser.',
)
const noBinary = phrase(
  '无法下载 Electron，改在浏览器中打开（可用 ELECTRON_MIRROR 指定镜像）。',
  'Electron cannot be downloaded, so Deskhand opens in the browser (ELECTRON_MIRROR names a mirror).',
)
const cannotRun = phrase(
  'Electron 无法在这台电脑上启动，改在浏览器中打开。',
  'Electron does not start on this computer, so Deskhand opens in the browser.',
)

async function electronBinary(terminal: Terminal): Promise<string | undefined> {
  if (process.env.ELECTRON_BINARY) return process.env.ELECTRON_BINARY
  const electronPackage = dirname(require.resolve('electron/package.json'))
  return (
    installedBinary(electronPackage) ??
    downloadBinary(electronPackage, terminal.interrupted, () => terminal.note(downloading))
  )
}

/** The exit code, or undefined if Electron itself could not start: no display, a missing library, no sandbox. */
function runElectron(binary: string, demo: boolean, interrupted: AbortSignal): Promise<number | undefined> {
  // Editors built on Electron set this in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const electron = spawn(binary, [packageFolder, ...(demo ? ['--demo'] : [])], { env, stdio: 'inherit' })
  const startedAt = Date.now()
  interrupted.addEventListener('abort', () => electron.kill())

  return new Promise((resolve) => {
    electron.on('error', () => resolve(undefined))
    electron.on('exit', (code) => {
      const isOwnExit = code === 0 || code === 1
      resolve(isOwnExit || Date.now() - startedAt > startUpMs ? (code ?? 1) : undefined)
    })
  })
}

/** An exit code, or why the browser host must stand in. */
async function tryElectron(demo: boolean, terminal: Terminal): Promise<number | Phrase> {
  const binary = await electronBinary(terminal)
  if (!binary) return noBinary
  return (await runElectron(binary, demo, terminal.interrupted)) ?? cannotRun
}

/** Opens the app in Electron, or else in the browser host, and gives the exit code once it has quit. */
export async function openWindow(options: WindowOptions, terminal: Terminal): Promise<number> {
  if (!options.browser && options.open) {
    const outcome = await tryElectron(options.demo, terminal)
    if (typeof outcome === 'number') return outcome
    if (terminal.interrupted.aborted) return 0
    terminal.note(outcome)
  }
  const { runBrowserHost } = await import('../browser/browser-host')
  await runBrowserHost(options, terminal)
  return 0
}
