// Starts an installed Deskhand, and has its window look a user up in the demo company.
//   node packaging/smoke-test.mjs EXECUTABLE [FLAG...]
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { chromium } from 'playwright-core'

const [executable, ...flags] = process.argv.slice(2)
const home = mkdtempSync(join(tmpdir(), 'deskhand-'))

// With the fuses set, these two variables change nothing. Without them, no window would open.
const env = {
  ...process.env,
  DESKHAND_HOME: home,
  ELECTRON_RUN_AS_NODE: '1',
  NODE_OPTIONS: '--require missing',
}
const app = spawn(executable, ['--demo', '--remote-debugging-port=0', ...flags], {
  env,
  timeout: 90_000,
  killSignal: 'SIGKILL',
})
const exited = once(app, 'exit')

async function debuggerAddress() {
  for await (const line of createInterface(app.stderr)) {
    const address = /ws:\/\/\S+/.exec(line)?.[0]
    if (address) return address
  }
  throw new Error('Deskhand ended without opening a window.')
}

try {
  app.stderr.pipe(process.stderr)
  const [context] = (await chromium.connectOverCDP(await debuggerAddress(), { noDefaults: true })).contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await page.getByRole('textbox').first().waitFor()
  const call = async (route, input) => {
    const reply = await page.evaluate((args) => window.deskhand.invoke(...args), [route, input])
    assert(reply.ok, JSON.stringify(reply))
    return reply.value
  }

  const { id: conversationId } = await call('conversation.create', {})
  await call('turn.call', {
    conversationId,
    tool: 'search_user',
    arguments: { keyword: 'admin' },
    alone: true,
  })
  const { turn, answer } = await call('turn.outcome', { conversationId })
  assert.match(answer, /"user_name":"admin"/, turn.problem?.message.en)
  const { version, secrets } = await call('app.about', {})
  console.log(`Deskhand ${version} answers, with secrets in ${secrets}.`)
} finally {
  app.kill('SIGKILL')
  await exited
  rmSync(home, { recursive: true, force: true, maxRetries: 10 })
}
