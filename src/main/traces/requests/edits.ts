import type { Edit } from '../../store/traces-requests'

/** A request in the two parts that change apart from each other: the tools with the prompt, and the history. */
export type Parts = readonly string[]

export const noParts: Parts = ['', '']

/** Any cut gives the body back exactly. This one keeps a change of tools from storing the history again. */
export function partsOf(body: string): Parts {
  const cut = Math.max(body.indexOf('{"role":"user"'), 0)
  return [body.slice(0, cut), body.slice(cut)]
}

/** The greatest length up to `limit` for which the texts agree. Comparing slices is far quicker than characters. */
function agreed(limit: number, agree: (from: number, to: number) => boolean): number {
  let length = 0
  for (let stride = 4096; stride >= 1; stride /= 8) {
    while (length + stride <= limit && agree(length, length + stride)) length += stride
  }
  return length
}

function editBetween(before: string, after: string): Edit {
  const limit = Math.min(before.length, after.length)
  const head = agreed(limit, (from, to) => before.slice(from, to) === after.slice(from, to))
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from)
  const tail = agreed(limit - head, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to))
  return [head, after.slice(head, after.length - tail), tail]
}

export function editsBetween(before: Parts, after: Parts): Edit[] {
  return after.map((part, place) => editBetween(before[place] ?? '', part))
}

export function applyEdits(before: Parts, edits: readonly Edit[]): Parts {
  return edits.map(([head, text, tail], place) => {
    const part = before[place] ?? ''
    return part.slice(0, head) + text + part.slice(part.length - tail)
  })
}
