import { parseArgs } from 'node:util'
import { describe, isMet, type Suite } from './finding'

const suites = import.meta.glob<Suite>('./suites/*.ts', { import: 'suite' })
const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true })

const missed: string[] = []
for (const [path, load] of Object.entries(suites)) {
  const name = path.replace(/^.*\/|\.ts$/g, '')
  if (positionals.length > 0 && !positionals.includes(name)) continue
  console.log(`\n${name}`)
  for await (const finding of (await load())()) {
    console.log(describe(finding))
    if (!isMet(finding)) missed.push(finding.name)
  }
}

console.log(missed.length > 0 ? `\nMissed: ${missed.join('; ')}` : '\nEvery target was met.')
process.exitCode = values.check && missed.length > 0 ? 1 : 0
