import { spawn } from 'node:child_process'
import { appendFileSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { fakeServer, text } from './fake.mjs'

const file = process.argv[2]
const script = JSON.parse(readFileSync(file, 'utf8'))
const record = (entry) => appendFileSync(`${file}.log`, `${JSON.stringify(entry)}\n`)

record({ pid: process.pid })
for (const detached of script.children ? [false, true] : []) {
  record({ pid: spawn('sleep', ['600'], { detached, stdio: 'ignore' }).pid })
}
if (script.stubborn) {
  process.on('SIGTERM', () => {})
  setInterval(() => {}, 1000)
}
if (script.banner) console.log(script.banner)
if (script.die) {
  console.error(script.die, process.env.API_KEY ?? '')
  process.exit(3)
}

const handle = fakeServer(script, async (args) => {
  if (args.noise) process.stdout.write(args.noise)
  if (args.stderr)
    await new Promise((done) => process.stderr.write(`${'chatter\n'.repeat(args.stderr)}last words\n`, done))
  if (args.crash) process.exit(7)
  while (args.flood)
    await new Promise((done) => process.stdout.write(`${'y'.repeat(999)}\n`.repeat(100), done))
  if (args.context)
    return text(JSON.stringify({ env: process.env, args: process.argv.slice(3), cwd: process.cwd() }))
})
createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line)
  record(message)
  void handle(message, (reply) => console.log(JSON.stringify(reply)))
})
