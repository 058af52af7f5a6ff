// Installs the peers, bundles each side as it would ship, and runs the suites.
import { execSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build } from 'vite'
import { nodeWorkers } from '../test/support/node-workers.mjs'

const here = import.meta.dirname
if (!existsSync(join(here, 'node_modules')))
  execSync('npm ci --legacy-peer-deps', { cwd: here, stdio: 'inherit' })

const entries = ['main.ts', ...readdirSync(join(here, 'contenders')).map((file) => `contenders/${file}`)]
for (const entry of entries) {
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [nodeWorkers()],
    resolve: { alias: { '@shared': resolve('src/shared'), '@main': resolve('src/main') } },
    ssr: {
      noExternal: true,
      external: ['sqlite3', 'keytar', 'playwright-core', 'vite'],
    },
    build: {
      ssr: join(here, entry),
      outDir: join(here, 'out'),
      emptyOutDir: entry === entries[0],
      rolldownOptions: { output: { entryFileNames: '[name].js' } },
    },
  })
}
const { status } = spawnSync(process.execPath, [join(here, 'out/main.js'), ...process.argv.slice(2)], {
  stdio: 'inherit',
})
process.exitCode = status ?? 1
