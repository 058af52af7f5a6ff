import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { sha256 } from '@main/hash'
import { keychainTimeLimitMs } from '@main/secrets/key-ring'
import { createSecrets } from '@main/secrets/vault'

const address = 'https://oa.example'
const absent = { get: () => Promise.reject(new Error('no service')), set: () => Promise.reject(new Error()) }
let folder, entries, keychain

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'deskhand-vault-'))
  entries = new Map()
  keychain = { get: async (id) => entries.get(id) ?? null, set: async (id, key) => void entries.set(id, key) }
})
afterEach(async () => {
  vi.useRealTimers()
  await rm(folder, { recursive: true })
})

const start = (store = keychain) => createSecrets(folder, store)

test('K2 a long secret outlasts the process, encrypted, under one small key', async () => {
  const token = '令牌-token-'.repeat(1000)
  const secrets = start()
  await Promise.all([secrets.set('a', address, token), secrets.set('b', address, 'other')])

  expect(await start().get('a', address)).toBe(token)
  expect(await start().storage()).toBe('keychain')
  expect([...entries.values()].map((key) => key.length)).toEqual([44])
  for (const file of await readdir(join(folder, 'secrets'))) {
    expect(await readFile(join(folder, 'secrets', file), 'utf8')).not.toMatch(/token|oa\.example/)
  }
})

test.each([
  ['a keychain', () => keychain],
  ['none', () => absent],
])('with %s, a secret is handed out only for its address, until deleted', async (_, store) => {
  const secrets = start(store())
  await secrets.set('key', address, 'sk-123456')
  expect(await secrets.get('key', 'https://other.example')).toBeUndefined()
  expect(await secrets.get('key', address)).toBe('sk-123456')
  await secrets.delete('key')
  expect(await secrets.get('key', address)).toBeUndefined()
})

test('processes that make the key and save at once lose nothing', async () => {
  const names = ['a', 'b', 'c', 'd']
  await Promise.all(names.map((name) => start().set(name, address, name)))
  expect(await Promise.all(names.map((name) => start().get(name, address)))).toEqual(names)
})

test('one process sees what another has since saved', async () => {
  const window = start()
  await window.set('token', address, 'old')
  await start().set('token', address, 'new')
  expect(await window.get('token', address)).toBe('new')
})

test('K1 without the keychain, secrets stay in memory and the saved ones are left alone', async () => {
  await start().set('key', address, 'saved')
  const secrets = start(absent)
  expect(await secrets.get('key', address)).toBeUndefined()
  await secrets.set('key', address, 'for now')

  expect(await secrets.get('key', address)).toBe('for now')
  expect(await secrets.storage()).toBe('memory')
  expect(await start().get('key', address)).toBe('saved')
})

test('K1 a locked keyring is waited for once, and used when it opens', async () => {
  await start().set('key', address, 'saved')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  let unlock
  const secrets = start({
    ...keychain,
    get(id) {
      queueMicrotask(() => vi.advanceTimersByTime(keychainTimeLimitMs))
      return new Promise((resolve) => (unlock = () => resolve(entries.get(id))))
    },
  })
  expect(await secrets.get('key', address)).toBeUndefined()
  expect(await secrets.storage()).toBe('memory')
  unlock()
  expect(await secrets.get('key', address)).toBe('saved')
  expect(await secrets.storage()).toBe('keychain')
})

test('a damaged file or a lost key costs only what cannot be read, and saving works again', async () => {
  await start().set('a', address, 'one')
  await start().set('b', address, 'two')
  await writeFile(join(folder, 'secrets', sha256('a')), 'rubbish')
  expect([await start().get('a', address), await start().get('b', address)]).toEqual([undefined, 'two'])

  entries.clear()
  await start().set('a', address, 'again')
  expect(await start().get('a', address)).toBe('again')
})

test('K2 a failed save is reported', async () => {
  await writeFile(join(folder, 'secrets'), 'a file in the place of the folder')
  await expect(start().set('a', address, 'one')).rejects.toMatchObject({ code: 'store_unwritable' })
})

test('whatever was read, saved or concealed is redacted, in JSON too', async () => {
  await start().set('a', address, 'sk-read-1')
  const secrets = start()
  await secrets.get('a', address)
  await secrets.set('b', address, 'sk-read-1-longer')
  secrets.conceal('pa"ssword')
  secrets.conceal('x')
  expect(secrets.redact(`x sk-read-1 sk-read-1-longer ${JSON.stringify('pa"ssword')}`)).toBe(
    'x [redacted] [redacted] "[redacted]"',
  )
})

test('a secret that is also ordinary text leaves that text whole', () => {
  const secrets = start()
  secrets.conceal('666666')
  secrets.conceal('ollama')
  expect(secrets.redact('ollama 15666666666 密码666666')).toBe('ollama 15666666666 密码[redacted]')
})

test('a password of letters alone is redacted where it stands as a word, in JSON too', () => {
  const secrets = start()
  for (const value of ['sunshine', 'lm-studio', 'not-needed']) secrets.conceal(value)
  expect(secrets.redact(`密码sunshine sunshines ${JSON.stringify('a\nsunshine')} lm-studio not-needed`)).toBe(
    '密码[redacted] sunshines "a\\n[redacted]" lm-studio not-needed',
  )
})
