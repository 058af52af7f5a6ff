import { randomBytes } from 'node:crypto'
import { isObject, parseJson, text } from '../json'
import type { Keepsake } from '../request/replay'
import type { AssembledCall } from './assembler'

export interface Fragment {
  readonly index: unknown
  readonly id: string
  readonly name: string
  /** Text, though some servers send the object itself. */
  readonly arguments: unknown
  readonly keepsake?: Keepsake
}

function isWhole(json: string): boolean {
  return json.trimEnd().endsWith('}') && parseJson(json) !== undefined
}

/** Joins fragments into calls. Neither index nor id can be trusted alone, so each is only a hint. */
export class Calls {
  readonly #calls: AssembledCall[] = []
  readonly #byIndex = new Map<unknown, AssembledCall>()

  add(fragment: Fragment): void {
    const piece = isObject(fragment.arguments) ? JSON.stringify(fragment.arguments) : text(fragment.arguments)
    let call = this.#candidate(fragment)
    const startsAgain = call !== undefined && piece.trimStart().startsWith('{') && isWhole(call.arguments)

    if (!call || this.#isAnother(call, fragment, startsAgain && piece !== call.arguments, startsAgain)) {
      call = { id: '', name: '', arguments: '', keepsake: {} }
      this.#calls.push(call)
    } else if (startsAgain && (call.arguments === '{}' || call.arguments === piece)) {
      // What came before was a placeholder, or the server now repeats the whole.
      call.arguments = ''
    }
    if (fragment.index != null) this.#byIndex.set(fragment.index, call)
    call.id ||= fragment.id
    call.name ||= fragment.name
    call.arguments += piece
    if (fragment.keepsake) call.keepsake = { ...call.keepsake, ...fragment.keepsake }
  }

  /** In a truncated reply, a last call with no arguments was cut before they began. */
  end(truncated: boolean): AssembledCall[] {
    const cut = truncated && !this.#calls.at(-1)?.arguments.trim()
    return this.#calls
      .slice(0, cut ? -1 : undefined)
      .filter((call) => call.name)
      .map((call) => ({
        ...call,
        id: call.id || `call_${randomBytes(8).toString('hex')}`,
        arguments: /^\s*(null\s*)?$/.test(call.arguments) ? '{}' : call.arguments,
      }))
  }

  #candidate({ index, id, name }: Fragment): AssembledCall | undefined {
    const withId = id ? this.#calls.findLast((call) => call.id === id) : undefined
    const latest = this.#calls.at(-1)
    if (index == null) return withId ?? latest
    const atIndex = this.#byIndex.get(index)
    if (atIndex) return !id || atIndex.id === id ? atIndex : (withId ?? atIndex)
    // A new index begins a call, unless the server counts fragments instead of calls.
    if (name) return undefined
    return id ? withId : latest && !isWhole(latest.arguments) ? latest : undefined
  }

  #isAnother(call: AssembledCall, { id, name }: Fragment, differs: boolean, startsAgain: boolean): boolean {
    if (!name || !call.name) return false
    if (name !== call.name || (id && call.id && id !== call.id)) return true
    return id ? differs && call.arguments !== '{}' : startsAgain
  }
}
