import { unzipSync, zipSync } from 'fflate'
import { encrypted, limits, oldFormat, unpacksTooLarge } from './refusals'

/** Office wraps an encrypted file in the container of its old formats. */
const oldContainer = Buffer.from('d0cf11e0a1b11ae1', 'hex')
const encryptedStream = Buffer.from('EncryptedPackage', 'utf16le')

/**
 * The same package with its XML alone, uncompressed. No part is unpacked past the size that it declares, so a
 * parser that gets this cannot be handed a zip bomb.
 */
export function xmlOnly(file: Buffer): Buffer {
  if (file.subarray(0, oldContainer.length).equals(oldContainer)) {
    throw file.includes(encryptedStream) ? encrypted() : oldFormat()
  }
  let unpacked = 0
  const parts = unzipSync(file, {
    filter({ name, size, originalSize }) {
      if (!/\.(?:xml|rels)$/i.test(name)) return false
      unpacked += Math.max(size, originalSize)
      if (unpacked > limits.unpackedMegabytes * 1e6) throw unpacksTooLarge()
      return true
    },
  })
  return Buffer.from(zipSync(parts, { level: 0 }))
}
