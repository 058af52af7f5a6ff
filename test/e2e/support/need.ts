import { TestRunner } from 'vitest'

/** Skips the running test, and says what is missing. CI installs all that tests need, so there it fails. */
export function need(isThere: unknown, what: string): void {
  if (isThere) return
  const { context, name } = TestRunner.getCurrentTest()
  if (process.env.CI) throw new Error(`This test needs ${what}.`)
  console.warn(`Skipped "${name}": it needs ${what}.`)
  context.skip(`needs ${what}`)
}
