import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { cachingLoader } from '@main/hosts/cli/code-cache'
import { temporaryFolder } from '../../support/app'

function bundle() {
  const folder = temporaryFolder()
  const write = (name, source) => writeFileSync(join(folder, name), source)
  write('main.js', "exports.name = 'main'; exports.answer = require('./part.js').answer()")
  write('part.js', "exports.answer = () => require('./main.js').name + require('node:path').posix.sep + 1")

  function run(cacheFolder = join(folder, 'cache')) {
    const once = vi.spyOn(process, 'once').mockReturnValue(process)
    const load = cachingLoader(cacheFolder)
    const [[, onExit]] = once.mock.calls
    once.mockRestore()
    const { answer } = load(join(folder, 'main.js'))
    onExit()
    return answer
  }
  return { folder, write, run, cached: join(folder, 'cache/part.js') }
}

test('a second run takes the code of the first, and writes nothing', () => {
  const { run, cached } = bundle()
  expect(run()).toBe('main/1')
  utimesSync(cached, 1, 1)
  expect(run()).toBe('main/1')
  expect(statSync(cached).mtimeMs).toBe(1000)
})

test('a changed file of the same length does not run its old code', () => {
  const { folder, write, run } = bundle()
  run()
  write('part.js', readFileSync(join(folder, 'part.js'), 'utf8').replace('+ 1', '+ 2'))
  expect(run()).toBe('main/2')
})

test.each([
  ['empty', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, 100)],
  ['spoilt', (bytes) => bytes.fill(7, 60, 200)],
])('a cache that is %s is made anew', (_, spoil) => {
  const { run, cached } = bundle()
  run()
  writeFileSync(cached, spoil(readFileSync(cached)))
  utimesSync(cached, 1, 1)
  expect(run()).toBe('main/1')
  expect(statSync(cached).mtimeMs).not.toBe(1000)
})

test('a cache folder that cannot be made costs nothing but time', () => {
  const { folder, run } = bundle()
  expect(run(join(folder, 'main.js/cache'))).toBe('main/1')
})
