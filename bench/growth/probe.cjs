// Loaded ahead of the shipped command, to tell the benchmark what the process has used.
const { writeSync } = require('node:fs')
const { isMainThread } = require('node:worker_threads')

function usage() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 }
}

function memory() {
  globalThis.gc()
  return process.memoryUsage()
}

if (isMainThread && process.send) {
  process.on('message', (question) => process.send(question === 'memory' ? memory() : usage()))
} else if (isMainThread) {
  process.on('exit', () => writeSync(2, `\n${JSON.stringify(usage())}`))
}
