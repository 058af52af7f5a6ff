import { list, object, parseJson, type JsonObject } from '../../json'

/** Making a mould costs two more parses, which is wasted on a server whose events all differ, as by padding. */
const missesPerMould = 16
/** Bounded, because a repeated group overflows the stack on megabytes of text. */
const textField = /"(content|reasoning_content|reasoning)": ?("(?:[^"\\]|\\.){1,1000}")/

/** An event with a hole where its piece of text stood. */
interface Mould {
  readonly head: string
  readonly tail: string
  filledWith(text: string): unknown
}

const deltaOf = (event: unknown): JsonObject => object(object(list(object(event).choices)[0]).delta)

/** Comparing slices is several times as quick as `startsWith` and `endsWith`. */
const fits = ({ head, tail }: Mould, data: string): boolean =>
  data.slice(0, head.length) === head && data.slice(-tail.length) === tail

function mouldOf(data: string): Mould | undefined {
  const found = textField.exec(data)
  if (!found) return undefined
  const [whole, field = '', literal = ''] = found
  const end = found.index + whole.length
  const [head, tail] = [data.slice(0, end - literal.length), data.slice(end)]
  // The pattern may have matched some other field of that name. Only parsing tells.
  const [one, other] = ['one', 'other'].map((text) => parseJson(`${head}"${text}"${tail}`))
  const delta = deltaOf(one)
  if (delta[field] !== 'one' || deltaOf(other)[field] !== 'other') return undefined
  return {
    head,
    tail,
    filledWith(text) {
      delta[field] = text
      return one
    },
  }
}

/**
 * `parseJson` for the events of one reply. Most differ from the one before only in their text, and then only that
 * is parsed. What it returns holds until its next call.
 */
export function eventParser(): (data: string) => unknown {
  let mould: Mould | undefined
  let misses = 0
  return (data) => {
    if (mould && fits(mould, data)) {
      const text = parseJson(data.slice(mould.head.length, -mould.tail.length))
      if (typeof text === 'string') return mould.filledWith(text)
    }
    if (++misses % missesPerMould === 0) mould = mouldOf(data)
    return parseJson(data)
  }
}
