// Brings a checkout to where it can run: installs if a package is missing, and builds if out/ is stale.
// It runs before anything is installed, so it uses only Node itself.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const stampFile = 'out/.built-from'
const lockFolder = 'out/.building'
const abandonedAfterMs = 120_000

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

function run(command, env = process.env) {
  // Standard output is left to the app, whose first line there is its address.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env })
  if (status === 0) return
  rmSync(lockFolder, { recursive: true, force: true })
  process.exit(status ?? 1)
}

function isInstalled() {
  const { packages } = readJson('package-lock.json')
  const { dependencies, devDependencies } = packages['']
  const isAsLocked = (folder) =>
    existsSync(`${folder}/package.json`) &&
    readJson(`${folder}/package.json`).version === packages[folder].version
  return (
    Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
      isAsLocked(`node_modules/${name}`),
    ) && existsSync('node_modules/sqlite3/build/Release/node_sqlite3.node')
  )
}

function install() {
  console.error('Installing packages. Where sqlite3 has to be compiled, this takes a minute or two.')
  // Where sqlite3's binary cannot be downloaded, Node's headers usually cannot either, but most installs have them.
  const prefix = dirname(dirname(process.execPath))
  const headers = existsSync(join(prefix, 'include/node/node_api.h'))
    ? { npm_package_config_node_gyp_nodedir: prefix }
    : {}
  run('npm ci --include=dev', { JOBS: 'max', ...headers, ...process.env })
}

function sourceHash() {
  const sources = ['src', 'evals'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  )
  const hash = createHash('sha256')
  for (const file of [...sources.sort(), 'package.json', 'package-lock.json', 'electron.vite.config.ts']) {
    if (statSync(file).isFile()) hash.update(file).update(readFileSync(file))
  }
  return hash.digest('hex')
}

/** Test files that run side by side each ask for the build. */
async function takeLock() {
  mkdirSync('out', { recursive: true })
  for (;;) {
    try {
      return mkdirSync(lockFolder)
    } catch (error) {
      if (error.code !== 'EEXIST') throw error
      const takenAt = statSync(lockFolder, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
      if (Date.now() - takenAt > abandonedAfterMs) rmSync(lockFolder, { recursive: true, force: true })
      await sleep(200)
    }
  }
}

async function buildIfStale() {
  const hash = sourceHash()
  const isFresh = () => existsSync(stampFile) && readFileSync(stampFile, 'utf8') === hash
  if (isFresh()) return
  await takeLock()
  if (!isFresh()) {
    rmSync(stampFile, { force: true })
    // Under the test runner NODE_ENV is "test", which would give a development build of React.
    run('npx electron-vite build --logLevel warn', { ...process.env, NODE_ENV: 'production' })
    writeFileSync(stampFile, hash)
  }
  rmSync(lockFolder, { recursive: true, force: true })
}

process.chdir(dirname(import.meta.dirname))
if (!process.argv.includes('--build-only') && !isInstalled()) install()
await buildIfStale()
