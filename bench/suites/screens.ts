import { median, ratiosOf, type Finding, type Suite } from '../finding'
import { launchBrowser } from '../growth/browser'
import { scenes } from '../growth/screens'
import { play, type Cost } from '../growth/screens-play'

const rounds = 3
/** Up to here, the web's measure of responsiveness (INP) calls an interaction good. */
const promptMs = 200

const told = (costs: Cost[]): string =>
  `window ${median(costs.map(({ window }) => window)).toFixed(0)} ms, core ${median(costs.map(({ core }) => core)).toFixed(0)} ms`

/** The CPU time of each act, until all that it set off has ended. Each round has a new window, so no code is warm. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  await using browser = await launchBrowser()
  for (const scene of scenes) {
    const [few, many] = scene.sizes
    const [small, large] = [await scene.fill(few), await scene.fill(many)]
    const played: Record<'small' | 'large', Map<string, Cost>>[] = []
    for (let round = 0; round < rounds; round += 1)
      played.push({
        small: await play(browser, scene, few, small),
        large: await play(browser, scene, many, large),
      })

    for (const { name, perRow } of scene.acts) {
      if (!name) continue
      const costs = (size: 'small' | 'large'): Cost[] =>
        played.flatMap((round) => round[size].get(name) ?? [])
      const inWindow = (size: 'small' | 'large'): number[] => costs(size).map(({ window }) => window)
      yield {
        name: `${scene.name}, ${many} ${scene.unit}, ${name}: the window ${perRow ? `against ${few}` : `over ${promptMs} ms`}`,
        detail: `${few}: ${told(costs('small'))}; ${many}: ${told(costs('large'))}`,
        ratios: perRow
          ? ratiosOf(inWindow('large'), inWindow('small'))
          : inWindow('large').map((ms) => ms / promptMs),
        target: { atMost: perRow ? many / few : 1 },
      }
    }
  }
}
