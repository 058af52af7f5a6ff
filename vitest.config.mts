import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { nodeWorkers } from './test/support/node-workers.mjs'

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

export default defineConfig({
  plugins: [nodeWorkers()],
  resolve: { alias: { '@shared': folder('src/shared'), '@main': folder('src/main') } },
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 30_000, hookTimeout: 60_000 },
})
