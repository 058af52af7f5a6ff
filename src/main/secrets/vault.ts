import { join } from 'node:path'
import { sha256 } from '@main/hash'
import { KeyRing, type Key } from './key-ring'
import { osKeychain, type Keychain } from './keychain'
import { memorySecrets } from './memory'
import { keyIdOf, seal, unseal } from './seal'
import type { Secrets } from './secrets'
import { vaultFolder } from './vault-folder'

const keyIdFile = 'key-id'

const purposeOf = (name: string, address: string): string => JSON.stringify([name, address])

/**
 * Secrets encrypted in the data folder, under a key in the OS keychain: a Windows credential is too small
 * for a token. Each has a file of its own, so processes need no lock and a save never touches another secret.
 */
export function createSecrets(dataFolder: string, keychain: Keychain = osKeychain): Secrets {
  const folder = vaultFolder(join(dataFolder, 'secrets'))
  const ring = new KeyRing(keychain)
  const memory = memorySecrets()
  const heldInMemory = new Set<string>()
  let lastChange: Promise<unknown> = Promise.resolve()

  /** Changes take effect in the order asked for, however long the keychain takes. */
  function inOrder(change: () => Promise<void>): Promise<void> {
    const done = lastChange.then(change)
    lastChange = done.catch(() => undefined)
    return done
  }

  async function currentKey(): Promise<Key | undefined> {
    // With no key yet, the look-up still tells whether there is a keychain.
    return ring.find((await folder.read(keyIdFile)) || 'none')
  }

  async function newKey(): Promise<Key | undefined> {
    const key = await ring.create()
    if (key) await folder.write(keyIdFile, key.id)
    return key
  }

  async function forget(name: string): Promise<void> {
    heldInMemory.delete(name)
    await memory.delete(name)
  }

  return {
    ...memory,
    async get(name, address) {
      await lastChange
      if (heldInMemory.has(name)) return memory.get(name, address)
      const sealed = (await folder.read(sha256(name))) ?? ''
      const keyId = keyIdOf(sealed)
      const key = keyId ? await ring.find(keyId) : undefined
      const value = key && unseal(key, purposeOf(name, address), sealed)
      if (value) memory.conceal(value)
      return value
    },
    set(name, address, value) {
      memory.conceal(value)
      return inOrder(async () => {
        const key = (await currentKey()) ?? (await newKey())
        if (key) {
          await folder.write(sha256(name), seal(key, purposeOf(name, address), value))
          await forget(name)
        } else {
          heldInMemory.add(name)
          await memory.set(name, address, value)
        }
      })
    },
    delete: (name) =>
      inOrder(async () => {
        await forget(name)
        await folder.remove(sha256(name))
      }),
    async storage() {
      await currentKey()
      return ring.available && heldInMemory.size === 0 ? 'keychain' : 'memory'
    },
  }
}
