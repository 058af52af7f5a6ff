import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { settleInOrder } from '@main/turn/settle'

const tools = {
  read: { effect: 'read' },
  write: { effect: 'write' },
  after_write: { effect: 'read', dependsOn: ['write'] },
}
const toolset = { verdicts: new Map(Object.entries(tools).map(([name, tool]) => [name, { tool }])) }

async function settle(names, endAs = () => 'done') {
  const log = []
  const calls = names.map((tool, id) => ({ id, tool, status: 'proposed' }))
  const settled = await settleInOrder(calls, toolset, async (call) => {
    log.push(`start ${call.id}`)
    for (let wait = names.length; wait > call.id; wait -= 1) await setImmediate()
    log.push(`end ${call.id}`)
    return { ...call, status: endAs(call) }
  })
  return { log, settled }
}

test('reads run side by side, and their results keep their order', async () => {
  const { log, settled } = await settle(['read', 'read', 'read'])
  expect(log).toEqual(['start 0', 'start 1', 'start 2', 'end 2', 'end 1', 'end 0'])
  expect(settled.map(({ id }) => id)).toEqual([0, 1, 2])
})

test('writes, and calls that depend on them, run in order', async () => {
  const { log } = await settle(['write', 'write', 'after_write'])
  expect(log).toEqual(['start 0', 'end 0', 'start 1', 'end 1', 'start 2', 'end 2'])
})

test('a call waits while one that it depends on awaits approval', async () => {
  const { settled } = await settle(['write', 'after_write', 'read'], ({ tool }) =>
    tool === 'write' ? 'pending' : 'done',
  )
  expect(settled.map(({ status }) => status)).toEqual(['pending', 'proposed', 'done'])
})
