import { create } from 'zustand'
import type { Addition } from '@shared/contract/knowledge'
import { checkDocument, isClutter } from '@shared/document'
import { problemData, type ProblemData } from '@shared/problem'
import { request, useNavigation } from '../core'
import { transfer, type NamedFile } from '../ui'

interface Item {
  readonly name: string
  add(): Promise<Addition>
}

export interface Outcome {
  readonly name: string
  readonly status: Addition['status'] | 'skipped' | 'failed'
  readonly problem?: ProblemData
}

interface Import {
  /** Who started it. */
  identityId: string
  /** With no name, it is passages that are being embedded. */
  progress: { name: string | null; done: number; total: number } | null
  /** Null until there is something to report. */
  outcomes: Outcome[] | null
  cancelled: boolean
  embeddingProblem: ProblemData | null
}

const idle: Import = {
  identityId: '',
  progress: null,
  outcomes: null,
  cancelled: false,
  embeddingProblem: null,
}

/** It lives outside the page, so that an import goes on while the person is elsewhere. */
const useLatestImport = create<Import>(() => idle)
const { getState, setState } = useLatestImport
const waiting: Item[] = []

/** It names files and notices, so only the identity that started it sees it. */
export function useImport<Part>(select: (own: Import) => Part): Part {
  const current = useNavigation(({ identityId }) => identityId)
  return useLatestImport((latest) => select(latest.identityId === current ? latest : idle))
}

async function outcomeOf({ name, add }: Item): Promise<Outcome[]> {
  try {
    return [{ name, status: (await add()).status }]
  } catch (error) {
    const problem = problemData(error)
    if (problem.code === 'stopped') return []
    return [
      {
        name,
        problem,
        status: problem.code === 'not_a_document' && name.includes('/') ? 'skipped' : 'failed',
      },
    ]
  }
}

async function embedAll(): Promise<void> {
  const total = (await request('knowledge.overview', {})).unembedded
  for (let left = total; left > 0 && waiting.length === 0 && !getState().cancelled;) {
    setState({ progress: { name: null, done: total - left, total } })
    left = (await request('knowledge.embed', {})).unembedded
  }
}

const currentAccount = async (): Promise<string | undefined> =>
  (await request('account.state', {})).current?.identity.id

async function work(): Promise<void> {
  const account = await currentAccount()
  do {
    for (let item = waiting.shift(); item; item = waiting.shift()) {
      // What was chosen for one account must not go on into another's knowledge base.
      if ((await currentAccount()) !== account) return cancelImport()
      const before = getState().outcomes ?? []
      setState({
        progress: { name: item.name, done: before.length, total: before.length + waiting.length + 1 },
      })
      setState({ outcomes: [...before, ...(await outcomeOf(item))] })
    }
    await embedAll().catch((error: unknown) => {
      if (!getState().cancelled) setState({ embeddingProblem: problemData(error) })
    })
  } while (waiting.length > 0)
}

async function enqueue(items: readonly Item[] | null): Promise<void> {
  waiting.push(...(items ?? []))
  if (getState().progress) return setState({ cancelled: false })
  setState({
    ...idle,
    identityId: useNavigation.getState().identityId,
    outcomes: items && [],
    progress: { name: items?.[0]?.name ?? null, done: 0, total: 1 },
  })
  await work().finally(() => setState({ progress: null }))
}

export function addFiles(files: readonly NamedFile[]): Promise<void> {
  const wanted = files.filter(({ name }) => !name.split('/').slice(1).some(isClutter))
  return enqueue(
    wanted.map(({ name, file }) => ({
      name,
      async add() {
        checkDocument(name, file.size)
        return request('knowledge.addFile', { file: await transfer({ name, file }) })
      },
    })),
  )
}

export async function addNotices(): Promise<void> {
  const notices = await request('knowledge.reviewNotices', {})
  await enqueue(
    notices.map(({ id, title }) => ({ name: title, add: () => request('knowledge.addNotice', { id }) })),
  )
}

export const embedTheRest = (): Promise<void> => enqueue(null)

export async function cancelImport(): Promise<void> {
  waiting.length = 0
  setState({ cancelled: true })
  await request('knowledge.cancel', {})
}

export const dismissReport = (): void => setState(idle)
