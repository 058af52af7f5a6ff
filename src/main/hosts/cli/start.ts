import { join } from 'node:path'
import envPaths from 'env-paths'
import { cachingLoader } from './code-cache'

// Each command runs other functions, so each has a cache of its own.
const command = process.argv.slice(2).find((word) => /^[a-z]{1,20}$/.test(word)) ?? 'window'
const load = cachingLoader(join(envPaths('deskhand', { suffix: '' }).cache, 'code', command))
load(join(__dirname, 'cli.js'))
