import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startBackOffice } from './support/back-office'
import { deskhand } from './support/deskhand'
import { startKeyring } from './support/keyring'
import { openWindow } from './support/window'

async function signInAndQuit(env) {
  const { url, publicKey, tokens } = await startBackOffice()
  const { client, home, close } = await openWindow({ env })
  await client('account.signIn', {
    server: { address: url, publicKey },
    tenantId: '000000',
    userName: 'admin',
    password: 'admin123',
  })
  const { secrets } = await client('app.about', {})
  await close()

  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const stored = Buffer.concat(files.map((file) => readFileSync(join(file.parentPath, file.name))))
  const command = await deskhand(['call', 'search_user', '{"keyword":"admin"}', '--json'], {
    ...env,
    DESKHAND_HOME: home,
  })
  return {
    secrets,
    tokenIsStored: [...tokens].map((token) => stored.includes(token)),
    status: command.json.status,
  }
}

test.runIf(process.platform === 'linux')(
  'a command acts as the account that the window signed in to',
  async () => {
    expect(await signInAndQuit(await startKeyring())).toEqual({
      secrets: 'keychain',
      tokenIsStored: [false],
      status: 'done',
    })
  },
)

test.runIf(process.platform === 'linux')(
  'K1 with no keychain the app works, says so, and stores no token',
  async () => {
    expect(await signInAndQuit({})).toEqual({
      secrets: 'memory',
      tokenIsStored: [false],
      status: 'awaiting_sign_in',
    })
  },
)
