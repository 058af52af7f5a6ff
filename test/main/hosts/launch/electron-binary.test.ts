import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { downloadBinary } from '@main/hosts/launch/electron-binary'

async function downloadWith(installer: string) {
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-package-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(
    join(folder, 'install.js'),
    `const fs = require('fs'); process.chdir(__dirname); ${installer}`,
  )
  const onFirstBytes = vi.fn<() => void>()
  return {
    folder,
    onFirstBytes,
    binary: await downloadBinary(folder, new AbortController().signal, onFirstBytes),
  }
}

test.each([
  ['is refused', 'process.exit(1)'],
  ['gets no answer', 'setInterval(() => {}, 1000)'],
])('a download that %s is given up', async (_, installer) => {
  const { binary, onFirstBytes } = await downloadWith(installer)
  expect(binary).toBeUndefined()
  expect(onFirstBytes).not.toHaveBeenCalled()
})

test('a slow download is announced and waited for', async () => {
  const { folder, binary, onFirstBytes } = await downloadWith(`
    fs.writeFileSync(require('os').tmpdir() + '/electron.zip', 'first bytes')
    setTimeout(() => {
      fs.mkdirSync('dist')
      fs.writeFileSync('dist/electron', '')
      fs.writeFileSync('path.txt', 'electron')
    }, 5000)`)
  expect(binary).toBe(join(folder, 'dist/electron'))
  expect(onFirstBytes).toHaveBeenCalledOnce()
})
