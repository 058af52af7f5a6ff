import type { Finding, Suite } from '../finding'
import { launchBrowser, mainThreadMs, pageHeapMb } from '../growth/browser'
import { tenTimes } from '../growth/ten-times'
import { openWindow } from '../growth/window'

/**
 * In a window that is already open. The time is the core's and that of the page's main thread. The memory is the
 * core's peak resident set and the page's heap.
 */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  await using browser = await launchBrowser()
  yield* tenTimes('in the window', async ({ env, flags, inWindow }) => {
    await using opened = await openWindow(browser, env, ...flags)
    const { page, coreUsage } = opened
    const before = await coreUsage()
    const pageMs = await mainThreadMs(page, () => inWindow(page))
    const after = await coreUsage()
    return { cpuMs: pageMs + after.cpuMs - before.cpuMs, memoryMb: after.peakMb + (await pageHeapMb(page)) }
  })
}
