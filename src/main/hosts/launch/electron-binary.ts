import { spawn } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const stallLimitMs = 4000
/** Once a download has begun, a pause is more likely a slow network or the unpacking than a firewall. */
const pauseLimitMs = 30_000

/** Electron's own `index.js` would start a download that nothing can stop. */
export function installedBinary(electronPackage: string): string | undefined {
  const pathFile = join(electronPackage, 'path.txt')
  if (!existsSync(pathFile)) return undefined
  const binary = join(electronPackage, 'dist', readFileSync(pathFile, 'utf8'))
  return existsSync(binary) ? binary : undefined
}

function bytesIn(folder: string): number {
  try {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    const stats = files.map((file) => statSync(join(folder, file)))
    return stats.reduce((total, stat) => total + (stat.isFile() ? stat.size : 0), 0)
  } catch {
    // The installer moved a file while it was being counted.
    return 0
  }
}

/**
 * Runs Electron's installer, and gives up when nothing arrives: a firewall often drops a connection
 * without a word. Watching the files works for any mirror and proxy that the installer is set to use.
 */
export async function downloadBinary(
  electronPackage: string,
  signal: AbortSignal,
  onFirstBytes: () => void,
): Promise<string | undefined> {
  const scratch = mkdtempSync(join(tmpdir(), 'deskhand-electron-'))
  const env = { ELECTRON_GET_USE_PROXY: '1', ...process.env, TMPDIR: scratch, TEMP: scratch }
  const installer = spawn(process.execPath, [join(electronPackage, 'install.js')], {
    env,
    signal,
    stdio: 'ignore',
  })

  const stalled = (): boolean => installer.kill()
  let deadline = setTimeout(stalled, stallLimitMs)
  let received = 0
  const watch = setInterval(() => {
    const bytes = bytesIn(scratch) + bytesIn(join(electronPackage, 'dist'))
    if (bytes === 0 || bytes === received) return
    if (received === 0) onFirstBytes()
    received = bytes
    clearTimeout(deadline)
    deadline = setTimeout(stalled, pauseLimitMs)
  }, 250)

  await new Promise((resolve) => installer.on('error', resolve).on('exit', resolve))
  clearInterval(watch)
  clearTimeout(deadline)
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
  return installedBinary(electronPackage)
}
