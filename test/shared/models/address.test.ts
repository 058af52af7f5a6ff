import { expect, test } from 'vitest'
import { baseUrlOf } from '@shared/models/address'
import { providers } from '@shared/models/providers'

test.each([
  ['llm.test', 'https://llm.test/v1'],
  [' https://llm.test/v1/ ', 'https://llm.test/v1'],
  ['https：//llm.test/v1', 'https://llm.test/v1'],
  ['https://llm.test/v1/chat/completions', 'https://llm.test/v1'],
  ['https://llm.test/chat/completions', 'https://llm.test'],
  ['https://llm.test/team/a/responses/', 'https://llm.test/team/a'],
  ['localhost:11434', 'http://localhost:11434/v1'],
  ['open.bigmodel.cn', 'https://open.bigmodel.cn/api/paas/v4'],
  [
    'https://x.openai.azure.com/openai/deployments/d/chat/completions?api-version=1',
    'https://x.openai.azure.com/openai/v1',
  ],
])('E5 %j is taken as %s', (typed, expected) => {
  expect(baseUrlOf(typed)).toBe(expected)
})

test("E5 every preset's address stays as it is", () => {
  const addresses = Object.values(providers).flatMap(({ baseUrl }) => baseUrl || [])
  expect(addresses.map(baseUrlOf)).toEqual(addresses)
})

test.each([
  '',
  'two words',
  'file:///tmp/model',
  'https://me:secret@llm.test/v1',
  'https://llm.test/v1?key=secret',
])('E5 %j is refused, and not repeated', (typed) => {
  expect(() => baseUrlOf(typed)).toThrow(/^The model address is not valid(?!.*secret)/)
})
