import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { localIdentity } from '@shared/identity'
import { findBrowser } from '@main/hosts/browser/find-browser'
import { insertConversation } from '@main/store/conversations'
import type { Sql } from '@main/store/database'
import { insertMessage } from '@main/store/messages'
import { openDatabase } from '@main/store/open'
import { insertTurn } from '@main/store/turns'
import { newMessage } from '@main/turn/step'

const sizes = [100, 10_000]
const openings = 9
const answer =
  '**提示：**以下是结果。\n\n- 研发部门\n- 市场部门\n\n| 部门 | 人数 |\n|---|---|\n| 研发 | 32 |\n| 市场 | 12 |'

async function seed(sql: Sql, size: number): Promise<void> {
  const id = randomUUID()
  const conversation = {
    id,
    title: `${size} messages`,
    resources: [],
    modelId: null,
    version: 1,
    updatedAt: size,
  }
  await insertConversation(sql, localIdentity, { ...conversation, shelf: 'recent' })
  const ended = {
    kind: 'ask',
    status: 'done',
    problem: null,
    resources: null,
    workedMs: 0,
    owner: '',
  } as const
  for (let number = 1; number <= size / 2; number++) {
    const turn = {
      ...ended,
      id: randomUUID(),
      conversationId: id,
      number,
      follows: number - 1,
      createdAt: number,
    }
    await insertTurn(sql, localIdentity, turn)
    await insertMessage(sql, localIdentity, newMessage(turn, { role: 'user', text: `第${number}问` }))
    await insertMessage(sql, localIdentity, newMessage(turn, { role: 'assistant', text: answer }))
  }
}

const home = mkdtempSync(join(tmpdir(), 'deskhand-bench-'))
const db = await openDatabase(home)
for (const size of sizes) await db.transaction((sql) => seed(sql, size))
await db.close()

const host = spawn(process.execPath, ['bin/deskhand.js', '--browser', '--no-open'], {
  env: { PATH: process.env.PATH, DESKHAND_HOME: home },
})
const browser = await chromium.launch({ executablePath: findBrowser() })
try {
  const [address = ''] = String(await once(host.stdout, 'data')).split('\n')
  const page = await browser.newPage({ locale: 'zh-CN', viewport: { width: 1280, height: 840 } })
  await page.goto(address)
  for (const name of ['暂不登录', '以后再说']) await page.getByRole('button', { name }).click()
  await page.getByText(`${sizes[0]} messages`).waitFor()

  /** From the click to the frame that shows the last turn. */
  const open = (size: number): Promise<number> =>
    page.evaluate(async (messages) => {
      const buttons = [...document.querySelectorAll<HTMLElement>('nav button')]
      const start = performance.now()
      buttons.find((button) => button.textContent === `${messages} messages`)?.click()
      do await new Promise(requestAnimationFrame)
      while (!document.querySelector('main')?.textContent?.includes(`第${messages / 2}问`))
      return performance.now() - start
    }, size)

  const times = sizes.map((): number[] => [])
  for (let round = 0; round < openings; round++) {
    for (const [index, size] of sizes.entries()) times[index]?.push(await open(size))
  }
  sizes.forEach((size, index) => {
    const median = times[index]?.sort((a, b) => a - b)[(openings - 1) / 2]
    console.log(`Opening ${size} messages: ${median?.toFixed(0)} ms (median of ${openings})`)
  })

  async function reportLongTasks(doing: string, work: () => Promise<void>): Promise<void> {
    const seen = await page.evaluateHandle(() => {
      const durations: number[] = []
      new PerformanceObserver((tasks) =>
        durations.push(...tasks.getEntries().map((task) => task.duration)),
      ).observe({ type: 'longtask' })
      return durations
    })
    await work()
    const durations = await seen.jsonValue()
    console.log(`${doing}: ${durations.length} tasks over 50 ms, the longest ${Math.max(0, ...durations)} ms`)
  }
  await reportLongTasks('Scrolling up 30 pages', async () => {
    for (let count = 0; count < 30; count++) {
      await page.evaluate(async () => {
        const first = document.querySelector('article')
        first?.closest('section')?.scrollTo({ top: 0 })
        while (document.querySelector('article') === first) await new Promise(requestAnimationFrame)
      })
    }
  })
  await page.locator('#composer').focus()
  await reportLongTasks('Typing 200 characters', () => page.keyboard.type('a'.repeat(200), { delay: 10 }))
} finally {
  await browser.close()
  host.kill()
  await once(host, 'exit')
  rmSync(home, { recursive: true })
}
