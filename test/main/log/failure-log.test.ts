import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { EventBus } from '@main/event-bus'
import { FailureLog } from '@main/log/failure-log'
import { temporaryFolder } from '../../support/app'

const logIn = (dataFolder) =>
  new FailureLog({ events: new EventBus(), host: { dataFolder, hasWindow: true } })

test('nothing is written before the first failure', async () => {
  const folder = temporaryFolder()
  await logIn(folder).close()
  expect(readdirSync(folder)).toEqual([])
})

test('an unexpected error leaves its place and none of its message', async () => {
  const log = logIn(temporaryFolder())
  log.error('turn.send', new TypeError('工资\n    at 工资:1:1'))
  await log.close()
  const [line] = await log.latest(5)
  expect(JSON.parse(line)).toMatchObject({ where: 'turn.send', type: 'TypeError' })
  expect(line).toContain('failure-log.test.ts')
  expect(line).not.toContain('工资')
})

test('the log rotates, and keeps three older files', async () => {
  const folder = temporaryFolder()
  const log = logIn(folder)
  for (let line = 0; line < 70; line++) log.error('x'.repeat(100_000), null)
  await log.close()
  expect(readdirSync(join(folder, 'logs'))).toEqual([
    'window.log',
    'window.log.1',
    'window.log.2',
    'window.log.3',
  ])
})

test('a log that cannot be written fails nothing', async () => {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'logs'), '')
  const log = logIn(folder)
  log.error('turn.send', null)
  await log.close()
  expect(await log.latest(5)).toEqual([])
})
