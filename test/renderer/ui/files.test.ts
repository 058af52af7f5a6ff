import { expect, test } from 'vitest'
import { bytesOf } from '../../../src/renderer/ui/files'

test.each([0, 1, 2, 256])('%i bytes come back from base64 as they were', (length) => {
  const bytes = Uint8Array.from({ length }, (_, index) => 255 - index)
  expect(bytesOf(Buffer.from(bytes).toString('base64'))).toEqual(bytes)
})
