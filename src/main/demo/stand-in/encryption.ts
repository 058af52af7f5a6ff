import { constants, createDecipheriv, generateKeyPairSync, privateDecrypt } from 'node:crypto'

export interface RequestKey {
  /** Base64 of the SPKI form, as a client is configured with it. */
  publicKey: string
  /** Throws if the request was encrypted for another key. */
  decrypt(keyHeader: string, body: string): string
}

export function createRequestKey(bits: number): RequestKey {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: bits })
  return {
    publicKey: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
    decrypt(keyHeader, body) {
      // Node refuses to strip PKCS#1 v1.5 padding, which is 00 02, non-zero bytes, 00.
      const block = privateDecrypt(
        { key: privateKey, padding: constants.RSA_NO_PADDING },
        Buffer.from(keyHeader, 'base64'),
      )
      if (block.readUInt16BE() !== 2) throw new Error('The request was encrypted for another key')
      const key = Buffer.from(block.subarray(block.indexOf(0, 2) + 1).toString(), 'base64')
      const aes = createDecipheriv(`aes-${key.length * 8}-ecb`, key, null)
      return Buffer.concat([aes.update(Buffer.from(body, 'base64')), aes.final()]).toString()
    },
  }
}
