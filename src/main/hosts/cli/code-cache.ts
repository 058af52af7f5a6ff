import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire, Module } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'
import { crc32 } from 'node:zlib'

const sumBytes = 4

/** V8 checks neither that its code is whole nor that it is of this source. */
function sumOf(source: Buffer, code: Buffer): number {
  return crc32(code, crc32(source))
}

// Without its cache a command is only slower, so neither of these may fail it.

function readCode(path: string, source: Buffer): Buffer | undefined {
  try {
    const file = readFileSync(path)
    const code = file.subarray(0, -sumBytes)
    return file.readUInt32BE(code.length) === sumOf(source, code) ? code : undefined
  } catch {
    return undefined
  }
}

function saveCode(path: string, source: Buffer, script: Script): void {
  try {
    const code = script.createCachedData()
    const sum = Buffer.alloc(sumBytes)
    sum.writeUInt32BE(sumOf(source, code))
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    writeFileSync(path, Buffer.concat([code, sum]))
  } catch {}
}

/**
 * Loads a bundle's files, and at exit keeps the code that V8 has compiled for them. Node's own compile cache is
 * taken before a file runs, and so leaves out every function in it: a quarter of a command's time.
 */
export function cachingLoader(cacheFolder: string): (file: string) => unknown {
  const modules = new Map<string, { exports: unknown }>()
  const saves: (() => void)[] = []
  process.once('exit', () => saves.forEach((save) => save()))

  return function load(file) {
    const loaded = modules.get(file)
    if (loaded) return loaded.exports
    const module = { exports: {} }
    modules.set(file, module)

    const [source, path] = [readFileSync(file), join(cacheFolder, basename(file))]
    const cachedData = readCode(path, source)
    const script = new Script(Module.wrap(source.toString()), { filename: file, cachedData })
    if (!cachedData || script.cachedDataRejected) saves.push(() => saveCode(path, source, script))

    const outside = createRequire(file)
    const require = (name: string): unknown =>
      name.startsWith('./') ? load(join(dirname(file), name)) : outside(name)
    script.runInThisContext()(module.exports, Object.assign(require, outside), module, file, dirname(file))
    return module.exports
  }
}
