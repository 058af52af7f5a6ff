import { expect, test } from 'vitest'
import { startApp } from '../../support/app'

test('every run of a message’s Chinese is found, with what stands beside it, and no other', async () => {
  const app = await startApp({ demo: false })
  const text = '周五机房停电，请𠮷田先断VPN再走'
  app.model.queue(text)
  await app.ask('Hello')
  const isFound = async (query) => (await app.api('conversation.search', { query })).length > 0

  const pieces = text.match(/VPN|./gu)
  const runs = pieces.flatMap((_, start) =>
    [1, 2, 3, 6].map((length) => pieces.slice(start, start + length).join('')),
  )
  const unfound = []
  for (const run of new Set(runs)) if (!(await isFound(run))) unfound.push(run)
  expect(unfound).toEqual(['，'])
  for (const query of ['房机', '周机', '停电请', '再走了', '六']) expect(await isFound(query)).toBe(false)
})
