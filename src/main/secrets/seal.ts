import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import type { Key } from './key-ring'

const algorithm = 'aes-256-gcm'
const options = { authTagLength: 16 }

/** `KEY-ID.NONCE.TAG.CIPHERTEXT`. It opens only for the same `purpose`. */
export function seal(key: Key, purpose: string, value: string): string {
  const nonce = randomBytes(12)
  const cipher = createCipheriv(algorithm, key.bytes, nonce, options).setAAD(Buffer.from(purpose))
  const ciphertext = Buffer.concat([cipher.update(value, 'utf8'), cipher.final()])
  const parts = [nonce, cipher.getAuthTag(), ciphertext].map((part) => part.toString('base64url'))
  return [key.id, ...parts].join('.')
}

export function keyIdOf(sealed: string): string | undefined {
  return /^([\da-f-]{36})\./.exec(sealed)?.[1]
}

/** Undefined if it was sealed for another purpose, or has been damaged. */
export function unseal(key: Key, purpose: string, sealed: string): string | undefined {
  const [, nonce, tag, ciphertext] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'))
  if (!nonce || !tag || !ciphertext) return undefined
  try {
    const decipher = createDecipheriv(algorithm, key.bytes, nonce, options)
    decipher.setAAD(Buffer.from(purpose)).setAuthTag(tag)
    return Buffer.concat([decipher.update(ciphertext), decipher.final()]).toString('utf8')
  } catch {
    return undefined
  }
}
