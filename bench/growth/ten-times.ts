import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { seedCompany } from '@main/demo/company/seed'
import { writeDemoCompany } from '@main/store/demo-company'
import { startModelServer } from '../../test/support/model-server'
import { inTurns, medians, ratiosOf, type Finding } from '../finding'
import type { Request } from '../model-server'
import { scratchFolder } from '../stored'
import type { Env } from './command'
import { addMcpServer, allowMcpTool, dataFolderWith } from './data-folder'
import { startPacedModel } from './paced-model'
import { Prose } from './prose'
import { say } from './window'

/** One piece of work, ready on a new data folder. */
export interface Job {
  readonly env: Env
  readonly flags: string[]
  readonly command: { readonly args: string[]; readonly prints: string }
  inWindow(page: Page): Promise<void>
  close(): unknown
}

const ending = '全文完'

function asking(env: Env, model: { env: Env; close(): unknown }, ...flags: string[]): Job {
  return {
    env: { ...env, ...model.env },
    flags,
    command: { args: ['ask', '请开始'], prints: ending },
    inWindow: (page) => say(page, '请开始', ending),
    close: () => model.close(),
  }
}

/** It calls one tool, and ends well only if the result holds `proof`. */
async function modelThatCalls(
  tool: string,
  args: object,
  proof: string,
): Promise<Parameters<typeof asking>[1]> {
  const model = await startModelServer()
  model.otherwise = ({ messages, tools }: Request) => {
    const last = messages.at(-1)
    if (tools && last?.role === 'user') return { calls: [[tool, args]] }
    return String(last?.content).includes(proof) ? ending : `Not as expected: ${last?.content}`
  }
  return model
}

async function stream(kilobytes: number): Promise<Job> {
  return asking(await dataFolderWith(), await startPacedModel(new Prose().report(kilobytes * 1000) + ending))
}

async function toolResult(rows: number): Promise<Job> {
  let tool = ''
  const home = await dataFolderWith(async (core) => {
    await addMcpServer(core, 'records')
    tool = await allowMcpTool(core, 'records', 'records')
    await core.api('resourceSet.setDefault', { resources: ['mcp:records'] })
  })
  return asking(home, await modelThatCalls(tool, { rows }, '记录 0'))
}

async function importedFiles(count: number): Promise<Job> {
  const [folder, prose] = [scratchFolder(), new Prose()]
  const paths = Array.from({ length: count }, (_, index) => join(folder, `${index}.md`))
  for (const path of paths) writeFileSync(path, prose.report(10_000))
  return {
    env: await dataFolderWith(),
    flags: [],
    command: { args: ['knowledge', 'add', folder, '--json'], prints: `${count - 1}.md` },
    async inWindow(page) {
      for (const name of ['设置', '知识库']) await page.getByRole('button', { name }).click()
      const chooser = page.waitForEvent('filechooser')
      await page.getByRole('button', { name: '添加文件', exact: true }).click()
      await (await chooser).setFiles(paths)
      await page.waitForFunction((text) => document.body.textContent.includes(text), `新增 ${count}`, {
        polling: 100,
      })
    },
    close() {},
  }
}

/** Counting by department reads every person. The stand-in runs in the core's process, so its cost is in the figure. */
async function company(people: number): Promise<Job> {
  const home = await dataFolderWith(
    async ({ api, db }) => {
      await writeDemoCompany(db, 1, JSON.stringify(seedCompany({ people })))
      await api('resourceSet.setDefault', { resources: ['tool:count_users'] })
    },
    { demo: true },
  )
  return asking(home, await modelThatCalls('count_users', { group_by: 'dept' }, String(people)), '--demo')
}

const works = [
  { name: 'the stream', size: 10, unit: 'KB', prepare: stream },
  { name: 'the tool result', size: 2000, unit: 'rows', prepare: toolResult },
  { name: 'the imported files', size: 20, unit: 'files', prepare: importedFiles },
  { name: 'the company', size: 300, unit: 'people', prepare: company },
]

/** Runs each work at its size and at ten times that. */
export async function* tenTimes(
  where: string,
  costOf: (job: Job) => Promise<{ cpuMs: number; memoryMb: number }>,
): AsyncIterable<Finding> {
  for (const { name, size, unit, prepare } of works) {
    const [small, large] = [`${size} ${unit}`, `${size * 10} ${unit}`]
    const memory: Record<string, number[]> = { [small]: [], [large]: [] }
    const run = (label: string, amount: number) => async (): Promise<number> => {
      const job = await prepare(amount)
      const { cpuMs, memoryMb } = await costOf(job).finally(() => job.close())
      memory[label]?.push(memoryMb)
      return cpuMs
    }
    const cpu = await inTurns(
      { [small]: run(small, size), [large]: run(large, size * 10) },
      { warmUp: 0, rounds: 3 },
    )
    for (const [cost, samples, costUnit] of [
      ['CPU time', cpu, 'ms'],
      ['memory', memory, 'MB'],
    ] as const) {
      yield {
        name: `Ten times ${name}, ${where}: ${cost}`,
        detail: medians(samples, costUnit),
        ratios: ratiosOf(samples[large] ?? [], samples[small] ?? []),
        target: { atMost: 10 },
      }
    }
  }
}
