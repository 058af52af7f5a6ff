import { expect, test, vi } from 'vitest'
import { EventBus } from '@main/event-bus'
import { resultCache } from '@main/tools/result-cache'

const listDepts = { name: 'list_depts', effect: 'read', cache: { topics: ['dept'], seconds: 60 } }
const writeTo = (topic) => ({ name: 'write', effect: 'write', cache: { topics: [topic] } })

function cached() {
  const cache = resultCache(new EventBus())
  let runs = 0
  return async (tool, { id = 'a', args = {}, during } = {}) => {
    const run = async () => {
      const text = tool.effect === 'read' ? `run ${(runs += 1)}` : ''
      await during?.()
      return { text, blocks: [] }
    }
    return (await cache.tool({ tool, arguments: args, context: { identity: { id } } }, run)).text
  }
}

test('a result is kept per identity and arguments', async () => {
  const run = cached()
  const texts = [
    await run(listDepts),
    await run(listDepts),
    await run(listDepts, { id: 'b' }),
    await run(listDepts, { args: { page: 2 } }),
  ]
  expect(texts).toEqual(['run 1', 'run 1', 'run 2', 'run 3'])
})

test('only a related write clears it', async () => {
  const run = cached()
  await run(listDepts)
  await run(writeTo('notice'))
  expect(await run(listDepts)).toBe('run 1')
  await run(writeTo('dept'))
  expect(await run(listDepts)).toBe('run 2')
})

test('a read that a write overtook is not kept', async () => {
  const run = cached()
  await run(listDepts, { during: () => run(writeTo('dept')) })
  expect(await run(listDepts)).toBe('run 2')
})

test('a table too large to keep is read again, however short its text', async () => {
  const cache = resultCache(new EventBus())
  const rows = Array.from({ length: 50_000 }, () => ({ name: 'x'.repeat(100) }))
  const run = vi.fn(async () => ({ text: 'Shown to the person.', blocks: [{ kind: 'table', rows }] }))
  const invocation = { tool: listDepts, arguments: {}, context: { identity: { id: 'a' } } }
  await cache.tool(invocation, run)
  await cache.tool(invocation, run)
  expect(run).toHaveBeenCalledTimes(2)
})
