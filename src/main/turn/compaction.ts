import type { Summary } from '../store/summaries'
import { bytesOf, entriesOf, type Entry } from './history'
import { headOf } from './long-results'
import type { Step } from './step'

const bytesPerToken = 3
/** The rest of the window is for the prompt, the tools and the reply. */
const historyShare = 1 / 3
const smallestResultBytes = 300
const largestResultBytes = 32_000

/** How much of a conversation a request may hold. */
export interface Budget {
  readonly historyBytes: number
  readonly resultBytes: number
}

export function budgetFor(contextWindow: number, atMostBytes = Infinity): Budget {
  const historyBytes = Math.floor(Math.min(contextWindow * historyShare * bytesPerToken, atMostBytes))
  const resultBytes = Math.min(Math.floor(historyBytes / 3), largestResultBytes)
  return { historyBytes, resultBytes: Math.max(resultBytes, smallestResultBytes) }
}

export interface PastTurn {
  readonly number: number
  readonly entries: readonly Entry[]
}

/** What came before this turn: older turns as a summary, recent ones whole. */
export interface Past {
  readonly summary: Summary | undefined
  readonly turns: readonly PastTurn[]
}

export interface Summariser {
  /** How much transcript one request may hold. */
  readonly maxBytes: number
  summarise(earlier: string, transcript: string): Promise<string>
}

/** This turn's steps, with the results of older ones cut down if they alone would overflow. */
export function fitCurrentTurn(steps: readonly Step[], budget: Budget): Entry[] {
  let entries = entriesOf(steps, budget.resultBytes)
  for (let older = 1; older < steps.length && bytesOf(entries) > budget.historyBytes; older += 1) {
    entries = [
      ...entriesOf(steps.slice(0, older), smallestResultBytes),
      ...entriesOf(steps.slice(older), budget.resultBytes),
    ]
  }
  if (bytesOf(entries) <= budget.historyBytes) return entries

  const results = Math.max(1, steps.at(-1)?.calls.length ?? 1)
  const share = Math.max(smallestResultBytes, Math.floor(budget.resultBytes / results))
  return [...entriesOf(steps.slice(0, -1), smallestResultBytes), ...entriesOf(steps.slice(-1), share)]
}

/**
 * How many of the oldest turns go into the summary. Once it is needed it frees half of the room, so that
 * summaries are rare and the request's prefix stays the same between them.
 */
export function turnsToFold({ summary, turns }: Past, roomBytes: number): number {
  let bytes = turns.reduce(
    (sum, { entries }) => sum + bytesOf(entries),
    Buffer.byteLength(summary?.text ?? ''),
  )
  if (bytes <= roomBytes) return 0
  const keptFrom = turns.findIndex(({ entries }) => (bytes -= bytesOf(entries)) <= roomBytes / 2)
  return keptFrom < 0 ? turns.length : keptFrom + 1
}

function transcriptOf({ entries }: PastTurn): string {
  const lines = entries.flatMap(({ message }) => {
    if (message.role === 'user') return [`Person: ${message.text}`]
    const calls = message.calls.map(
      (call) => `Call ${call.name} ${JSON.stringify(call.arguments)} → ${headOf(call.result.text, 600)}`,
    )
    return message.text ? [`Assistant: ${message.text}`, ...calls] : calls
  })
  return `${lines.join('\n')}\n`
}

/** Whole turns are folded, so a call is never parted from its result. */
export async function fold(past: Past, count: number, summariser: Summariser): Promise<Past> {
  const folded = past.turns.slice(0, count)
  let text = past.summary?.text ?? ''
  for (let rest = folded.map(transcriptOf).join(''); rest !== '';) {
    const part = headOf(rest, summariser.maxBytes)
    text = await summariser.summarise(text, part)
    rest = rest.slice(part.length)
  }
  return { summary: { throughTurn: folded.at(-1)?.number ?? 0, text }, turns: past.turns.slice(count) }
}
