import { expect, test } from 'vitest'
import { readRequest } from '../../../src/renderer/traces/request-parts'

const read = (body) => readRequest(JSON.stringify(body))

test('a Chat Completions body is read as its tools and its messages', () => {
  const call = { id: 'c', function: { name: 'find', arguments: '{"a":1}' } }
  expect(
    read({
      tools: [{ function: { name: 'find' } }],
      messages: [
        { role: 'assistant', content: null, tool_calls: [call] },
        { role: 'tool', tool_call_id: 'c', content: 'found' },
      ],
    }),
  ).toMatchObject({
    tools: [{ label: 'find' }],
    messages: [
      { label: 'assistant', text: 'find {"a":1}' },
      { label: 'tool', text: 'found' },
    ],
  })
})

test('a Responses body is read the same way', () => {
  const input = [{ role: 'user', content: [{ type: 'input_text', text: 'Hello' }] }]
  expect(read({ tools: [{ name: 'find' }], instructions: 'Be brief', input })).toMatchObject({
    tools: [{ label: 'find' }],
    messages: [
      { label: 'system', text: 'Be brief' },
      { label: 'user', text: 'Hello' },
    ],
  })
})
