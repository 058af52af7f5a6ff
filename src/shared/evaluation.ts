import type { Attempt, Score } from './contract/evals'
import { phrase, type Phrase } from './phrase'

/** The lines that sum up an evaluation, in the window and on the command line. */
export const measures: readonly { title: Phrase; of(score: Score): string }[] = [
  {
    title: phrase('通过率', 'Pass rate'),
    // Rounded down, so that only a clean run shows 100%.
    of: ({ passed, attempts }) => `${Math.floor((100 * passed) / (attempts || 1))}% (${passed}/${attempts})`,
  },
  { title: phrase('模型请求出错', 'Model errors'), of: ({ errors }) => String(errors) },
  { title: phrase('平均步数', 'Mean steps'), of: ({ steps }) => steps.toFixed(1) },
  { title: phrase('平均输入 token', 'Mean input tokens'), of: ({ inputTokens }) => inputTokens.toFixed() },
  { title: phrase('平均输出 token', 'Mean output tokens'), of: ({ outputTokens }) => outputTokens.toFixed() },
  { title: phrase('平均秒数', 'Mean seconds'), of: ({ milliseconds }) => (milliseconds / 1000).toFixed(1) },
]

export function passesOf(attempts: readonly Attempt[]): string {
  const passed = attempts.filter(({ result }) => result === 'passed')
  return attempts.length > 0 ? `${passed.length}/${attempts.length}` : '–'
}

/** Variants are called A, B and so on. */
export function letterOf(index: number): string {
  return String.fromCharCode(65 + index)
}
