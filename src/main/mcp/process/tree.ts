import { spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import pidtree from 'pidtree'

const graceMs = 1000
const running = new Set<number>()

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name)
  } catch {
    // It has already gone.
  }
}

function killTree(pid: number): void {
  if (process.platform === 'win32')
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true })
  else signal(-pid, 'SIGKILL')
}

function killAll(): void {
  running.forEach(killTree)
}

/**
 * Answers for a child that leads its own process group, and for all that it starts: under `npx` or `uvx`
 * the child is only a wrapper. Returns the function that ends them.
 */
export function superviseTree(child: ChildProcess, pid: number): () => Promise<void> {
  if (running.size === 0) process.on('exit', killAll)
  running.add(pid)
  const alive = (): boolean => child.exitCode === null && child.signalCode === null
  const exit = async (): Promise<unknown> =>
    alive() && once(child, 'exit', { signal: AbortSignal.timeout(graceMs) }).catch(() => undefined)

  return async () => {
    // Noted first: once their parent has gone, those that left the group cannot be found.
    const descendants = alive() ? await pidtree(pid).catch(() => []) : []
    child.stdin?.end()
    await exit()
    if (alive() && process.platform !== 'win32') {
      signal(-pid, 'SIGTERM')
      await exit()
    }
    // Windows hands out a finished process's id again at once, and has no group to outlast it.
    if (alive() || process.platform !== 'win32') killTree(pid)
    for (const descendant of descendants) signal(descendant, 'SIGKILL')
    await exit()
    child.stdout?.destroy()
    child.stderr?.destroy()
    running.delete(pid)
    if (running.size === 0) process.off('exit', killAll)
  }
}
