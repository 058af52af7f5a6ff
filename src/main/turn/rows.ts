import { phrase } from '@shared/phrase'
import { Problem, problemData } from '@shared/problem'
import type { Assembly } from '../agents/assembly'
import { offerOf } from '../agents/offers'
import { searchTools } from '../agents/picker'
import { idFinder } from '../knowledge/rows/find-id'
import { forEachRow, mappingOf } from '../knowledge/rows/for-each-row'
import { rowCalls } from '../knowledge/rows/row-calls'
import { selectRows, type Workbook } from '../knowledge/rows/select-rows'
import type { ToolOffer } from '../models/model-client'
import type { StoredCall } from '../store/calls'
import type { StoredMessage } from '../store/messages'
import { visibleTool } from '../tools/admission'
import { filterTools, judge, type Toolset } from '../tools/filter'
import { rowProviderId } from './row-results'
import type { Run } from './run'
import { newCall, type Step } from './step'

interface Place {
  readonly run: Run
  readonly assembly: Assembly
  /** The spreadsheets that the model can see. */
  readonly workbooks: readonly Workbook[]
}

export function rowOffers({ assembly, workbooks }: Place): ToolOffer[] {
  if (workbooks.length === 0) return []
  const { hidden } = judge(forEachRow, { ...assembly.toolset.filter, wants: () => true })
  return hidden ? [] : [offerOf(forEachRow)]
}

/** Names are looked up as a form's pickers do it: whatever is switched on, but under every rule. */
function withSearchTools(toolset: Toolset): Toolset {
  const filter = { ...toolset.filter, wants: () => true }
  const tools = Object.values(searchTools).flatMap((name) => toolset.verdicts.get(name)?.tool ?? [])
  return filterTools(tools, filter)
}

/** The call as it then stands, and after it the calls for its rows. */
type Expansion = [StoredCall, ...StoredCall[]]

async function readRows(place: Place, message: StoredMessage, call: StoredCall): Promise<Expansion> {
  const { parts, identity, signal } = place.run
  const { toolset, middleware } = place.assembly
  const mapping = mappingOf(call.arguments)
  const { tool } = visibleTool(toolset, mapping.tool)
  if (tool.effect === 'delegate') {
    throw new Problem(
      'bad_arguments',
      phrase('不能把每一行转交给专家。', 'Rows cannot be handed to an expert.'),
    )
  }
  const passage = { identity, signal, middleware, toolset: withSearchTools(toolset) }
  const findId = idFinder((request) => parts.gate.read(request, passage, forEachRow.name))
  const rows = await rowCalls(selectRows(place.workbooks, mapping), tool, mapping, findId)
  if (rows.some(({ problem }) => problem?.code === 'sign_in_required'))
    return [{ ...call, status: 'awaiting_sign_in' }]

  const text = phrase(
    `从 ${mapping.attachment} 读取了 ${rows.length} 行。`,
    `Rows read from ${mapping.attachment}: ${rows.length}.`,
  )
  return [
    { ...call, status: 'done', result: { text: text.en, blocks: [{ kind: 'text', text }] } },
    ...rows.map(({ number, ...row }) =>
      newCall(message, {
        ...row,
        tool: tool.name,
        title: tool.title,
        providerId: rowProviderId(call, number),
        status: row.problem ? 'failed' : 'proposed',
      }),
    ),
  ]
}

function expand(place: Place, message: StoredMessage, call: StoredCall): Promise<Expansion> {
  const named = { ...call, title: forEachRow.title }
  return readRows(place, message, named).catch((error: unknown) => [
    { ...named, status: 'failed', problem: problemData(error) },
  ])
}

/** Puts one ordinary call for each row after a call that asks for them. The gate then takes each like any other. */
export async function withRowCalls(
  place: Place,
  message: StoredMessage,
  calls: StoredCall[],
): Promise<StoredCall[]> {
  if (rowOffers(place).length === 0) return calls
  const all: StoredCall[][] = []
  for (const call of calls) {
    const asksForRows = call.tool === forEachRow.name && call.status === 'proposed'
    all.push(asksForRows ? await expand(place, message, call) : [call])
  }
  place.run.signal.throwIfAborted()
  return all.flat().map((call, position) => ({ ...call, position }))
}

/** The token died while the names in its rows were looked up, so they have no calls yet. */
export function awaitsRows({ tool, status }: StoredCall): boolean {
  return tool === forEachRow.name && status === 'awaiting_sign_in'
}

/** Makes the calls that a dead token held up. They go after the others of their step. */
export async function withAwaitedRows(
  place: Place,
  { message, calls }: Step,
): Promise<readonly StoredCall[]> {
  const { parts, identity, signal } = place.run
  let all = calls
  for (const call of calls.filter(awaitsRows)) {
    const [{ status, result, problem }, ...made] = await expand(place, message, call)
    signal.throwIfAborted()
    if (status === call.status) break
    const rows = made.map((row, index) => ({ ...row, position: all.length + index }))
    const added = await parts.journal.addRows(identity, call, { status, result, problem }, rows)
    all = [...all.with(all.indexOf(call), added.asking), ...added.rows]
  }
  return all
}
