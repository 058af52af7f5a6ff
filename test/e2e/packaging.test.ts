import { execFileSync } from 'node:child_process'
import { cpSync, globSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { engines } from '../../package.json'
import { root, startProcess, tempFolder } from './support/deskhand'

test('what an installer holds runs away from the checkout, and names its desktop entry', async () => {
  execFileSync(process.execPath, [join(root, 'packaging/stage.mjs')])
  const app = tempFolder()
  cpSync(join(root, 'packaging/stage'), app, { recursive: true })
  const call = [join(app, 'out/main/cli.js'), 'call', 'search_user', '{"keyword":"admin"}', '--demo']
  const { stdout } = await startProcess(process.execPath, call, { DESKHAND_HOME: tempFolder() }).finished
  expect(stdout).toContain('"user_name":"admin"')

  // Wayland refuses the global shortcut to an app without one.
  const require = createRequire(import.meta.url)
  expect(require(join(app, 'package.json')).desktopName).toMatch(/^(\w+\.){3}desktop$/)
  expect(require('../../packaging/electron-builder.config.cjs').linux.syncDesktopName).toBe(true)
}, 120_000)

test('every workflow runs on the Node that the package asks for', () => {
  const named = globSync(join(root, '.github/workflows/*')).flatMap((file) =>
    Array.from(
      readFileSync(file, 'utf8').matchAll(/node(?:-version: |:)(\d+)/g),
      ([, major]) => `>=${major}`,
    ),
  )
  expect(new Set(named)).toEqual(new Set([engines.node]))
})
