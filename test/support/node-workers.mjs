import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { build } from 'vite'

const suffix = '?nodeWorker'

/** Does for tests what electron-vite does for the build. A worker thread cannot load TypeScript, so it is bundled. */
export function nodeWorkers() {
  let config
  return {
    name: 'node-workers',
    enforce: 'pre',
    // The bundle lasts for one run, so its path must not be cached.
    configureVitest: ({ defineCacheKeyGenerator }) =>
      defineCacheKeyGenerator(({ id }) => (id.endsWith(suffix) ? false : undefined)),
    configResolved: (resolved) => void (config = resolved),
    resolveId: (id, importer) =>
      importer && id.startsWith('.') && id.endsWith(suffix)
        ? resolve(dirname(importer), id.replace(suffix, `.ts${suffix}`))
        : null,
    async load(id) {
      if (!id.endsWith(suffix)) return null
      const entry = id.replace(suffix, '')
      const outDir = mkdtempSync(join(tmpdir(), 'deskhand-worker-'))
      process.once('exit', () => rmSync(outDir, { recursive: true, force: true }))
      await build({
        configFile: false,
        root: config.root,
        logLevel: 'error',
        resolve: { alias: config.resolve.alias },
        ssr: { noExternal: true },
        build: {
          ssr: entry,
          outDir,
          rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
        },
      })
      return `
        import { Worker } from 'node:worker_threads'
        export default (options) => new Worker(${JSON.stringify(join(outDir, `${basename(entry, '.ts')}.cjs`))}, options)`
    },
  }
}
