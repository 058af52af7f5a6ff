import type { Host } from '@main/host'
import { dataFolder } from '../data-folder'
import { createNodeFetch } from './node-fetch'

/** What the browser host and the command line hand to the core. */
export function nodeHost(options: Pick<Host, 'demo' | 'hasWindow'>): Host {
  const { env } = process
  return {
    ...options,
    env,
    dataFolder: dataFolder(env),
    createFetch: (network) => createNodeFetch(network, env),
    async openExternal(url) {
      const { default: open } = await import('open')
      await open(url.href)
    },
  }
}
