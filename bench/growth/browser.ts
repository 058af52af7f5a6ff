import { chromium, type Browser, type Page } from 'playwright-core'
import { findBrowser } from '@main/hosts/browser/find-browser'

export function launchBrowser(...args: string[]): Promise<Browser> {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('This suite needs Chrome, Edge or Chromium.')
  return chromium.launch({ executablePath, args })
}

export async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ locale: 'zh-CN', viewport: { width: 1280, height: 840 } })
  page.setDefaultTimeout(180_000)
  page.on('pageerror', (error) => console.error(error))
  return page
}

/** The CPU time of the page's main thread during `work`: script, style, layout and paint. */
export async function mainThreadMs(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  await work()
  const { metrics } = await session.send('Performance.getMetrics')
  await session.detach()
  return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000
}

/** The CPU time of the longest task of the page's main thread during `work`. */
export async function longestTaskMs(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<number> {
  await browser.startTracing(page, { categories: ['toplevel'] })
  await work()
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: { tid: number; tdur?: number; args?: { name?: string } }[]
  }
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid)
  const tasks = traceEvents.filter(({ tid, tdur }) => tdur && mainThreads.includes(tid))
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.')
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000
}

/** What the page's scripts and its document hold, after a collection. */
export async function pageHeapMb(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  return (usedSize + embedderHeapUsedSize + backingStorageSize) / 2 ** 20
}
