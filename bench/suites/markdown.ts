import { build, preview } from 'vite'
import { inTurns, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { launchBrowser, mainThreadMs, newPage } from '../growth/browser'
import { Prose } from '../growth/prose'
import type { SideName } from '../markdown/page'

const ending = '全文完'
const deltas = `${new Prose().report(30_000)}${ending}`.match(/[^]{1,40}/gu) ?? []

const config = { configFile: 'bench/markdown/vite.config.ts' }

/** The same deltas through each component, in a production build and a new page each time. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  await build(config)
  await using browser = await launchBrowser()
  await using cleanUp = new AsyncDisposableStack()
  const server = cleanUp.adopt(await preview(config), (one) => one.close())

  const streamed = (side: SideName) => async (): Promise<number> => {
    const page = await newPage(browser)
    await page.goto(server.resolvedUrls?.local[0] ?? '')
    const ms = await mainThreadMs(page, async () => {
      await page.evaluate((job) => window.stream(job.side, job.deltas), { side, deltas })
      await page.waitForFunction((text) => document.body.textContent.includes(text), ending)
    })
    await page.locator('table').first().waitFor()
    await page.context().close()
    return ms
  }

  const samples = await inTurns(
    { deskhand: streamed('deskhand'), streamdown: streamed('streamdown') },
    { warmUp: 0, rounds: 3 },
  )
  yield {
    name: 'Streaming 30 KB of Markdown, main-thread time',
    detail: `${deltas.length} deltas: ${medians({ ...samples, 'bare streamdown': [await streamed('bare streamdown')()] })}`,
    ratios: ratiosOf(samples.streamdown, samples.deskhand),
    target: { atLeast: 2 },
  }
}
