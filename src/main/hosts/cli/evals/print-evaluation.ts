import type { Attempt, Evaluation } from '@shared/contract/evals'
import { letterOf, measures, passesOf } from '@shared/evaluation'
import { stopped, type Terminal } from '../terminal'

/** The names come last, because Chinese ones have no width that every terminal agrees on. */
function printTable({ variants, cases }: Evaluation, terminal: Terminal): void {
  const row = (cells: string[], name: string): void =>
    terminal.print(`${cells.map((cell) => cell.padStart(16)).join('')}  ${name}`.trimEnd())
  const letters = variants.map((_, index) => letterOf(index))

  variants.forEach(({ label }, index) => terminal.print(`${letters[index]}: ${label}`))
  row(letters, '')
  for (const { name, attempts } of cases) row(attempts.map(passesOf), name)
  terminal.print('')
  for (const { title, of } of measures)
    row(
      variants.map(({ score }) => of(score)),
      terminal.say(title),
    )
}

function printReasons({ variants, cases }: Evaluation, terminal: Terminal): void {
  for (const { name, attempts } of cases) {
    variants.forEach(({ label }, index) => {
      const reasons = attempts[index]?.flatMap((attempt) => attempt.reasons.map((each) => terminal.say(each)))
      if (reasons?.[0]) terminal.print([`\n${name} (${label})`, ...new Set(reasons)].join('\n  '))
    })
  }
}

export function printEvaluation(evaluation: Evaluation, terminal: Terminal): void {
  const { problem, ...report } = evaluation
  const error = problem?.message ?? (report.status === 'stopped' ? stopped : null)
  if (terminal.json) {
    const said = (attempt: Attempt): object => ({
      ...attempt,
      reasons: attempt.reasons.map((reason) => terminal.say(reason)),
    })
    const cases = report.cases.map((row) => ({ ...row, attempts: row.attempts.map((all) => all.map(said)) }))
    return terminal.printJson({ ...report, cases, error: error && terminal.say(error) })
  }
  if (report.progress.done > 0) printTable(evaluation, terminal)
  printReasons(evaluation, terminal)
  if (error) terminal.note(error)
}
