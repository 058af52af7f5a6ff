// Loaded ahead of the shipped command, to tell the benchmark what the process has used.
const { readFileSync, writeSync } = require('node:fs')
const { isMainThread } = require('node:worker_threads')

/** On Linux, `maxRSS` starts at the size of the process that started this one. */
function peakKb() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
}

function usage() {
  const { userCPUTime, systemCPUTime } = process.resourceUsage()
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: peakKb() / 1024 }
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
