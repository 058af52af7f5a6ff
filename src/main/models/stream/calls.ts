import { randomBytes } from 'node:crypto'
import { isObject, text } from '../../json'
import type { Keepsake } from '../request/replay'
import { ArgumentsText } from './arguments-text'
import type { AssembledCall } from './assembler'

export interface Fragment {
  readonly index: unknown
  readonly id: string
  readonly name: string
  /** Text, though some servers send the object itself. */
  readonly arguments: unknown
  readonly keepsake?: Keepsake
}

interface OpenCall {
  id: string
  name: string
  arguments: ArgumentsText
  keepsake: Keepsake
}

/** What a fragment means for the call that its index or id points to. */
function meaningFor(
  call: OpenCall,
  { id, name }: Fragment,
  piece: string,
): 'another' | 'more' | 'instead' | 'echo' {
  const named = name !== '' && call.name !== ''
  if (named && (name !== call.name || (id && call.id && id !== call.id))) return 'another'
  if (!call.arguments.whole || !piece.trimStart().startsWith('{')) return 'more'

  // The arguments were whole, and here they begin again.
  if (named && !id) return 'another'
  if (piece === '{}' || piece === call.arguments.text) return 'echo'
  if (call.arguments.text === '{}') return 'instead'
  return named ? 'another' : 'more'
}

/** Joins fragments into calls. Neither index nor id can be trusted alone, so each is only a hint. */
export class Calls {
  readonly #calls: OpenCall[] = []
  readonly #byIndex = new Map<unknown, OpenCall>()

  add(fragment: Fragment): void {
    const piece = isObject(fragment.arguments) ? JSON.stringify(fragment.arguments) : text(fragment.arguments)
    const candidate = this.#candidate(fragment)
    const meaning = candidate && meaningFor(candidate, fragment, piece)
    const call = candidate && meaning !== 'another' ? candidate : this.#open()

    if (meaning === 'instead') call.arguments = new ArgumentsText()
    if (meaning !== 'echo') call.arguments.append(piece)
    if (fragment.index != null) this.#byIndex.set(fragment.index, call)
    if (fragment.keepsake) call.keepsake = { ...call.keepsake, ...fragment.keepsake }
    call.id ||= fragment.id
    call.name ||= fragment.name
  }

  /** In a truncated reply, a last call with no arguments was cut before they began. */
  end(truncated: boolean): AssembledCall[] {
    const cut = truncated && !this.#calls.at(-1)?.arguments.text.trim()
    return this.#calls
      .slice(0, cut ? -1 : undefined)
      .filter((call) => call.name)
      .map((call) => ({
        ...call,
        id: call.id || `call_${randomBytes(8).toString('hex')}`,
        arguments: /^\s*(null\s*)?$/.test(call.arguments.text) ? '{}' : call.arguments.text,
      }))
  }

  #open(): OpenCall {
    const call = { id: '', name: '', arguments: new ArgumentsText(), keepsake: {} }
    this.#calls.push(call)
    return call
  }

  #candidate({ index, id, name }: Fragment): OpenCall | undefined {
    const withId = id ? this.#calls.findLast((call) => call.id === id) : undefined
    const latest = this.#calls.at(-1)
    if (index == null) return withId ?? latest
    const atIndex = this.#byIndex.get(index)
    if (atIndex) return atIndex.id === id ? atIndex : (withId ?? atIndex)
    // A new index begins a call, unless the server counts fragments instead of calls.
    if (name) return undefined
    if (id) return withId
    return latest?.arguments.whole ? undefined : latest
  }
}
