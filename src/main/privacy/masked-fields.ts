import { applyEdits, parseTree, type Edit, type Node } from 'jsonc-parser'
import type { Arguments } from '@shared/call'
import type { ModelMessage } from '../models/model-client'
import type { Middleware } from '../tools/middleware'

export const withheldText = '[withheld by company policy]'
const withheld = JSON.stringify(withheldText)

/** Withholds the values of some fields in a text that holds JSON, whole or cut short. */
export type Mask = (text: string) => string

/** `nick_name` also covers `nickName`, as imported operations and logs have it. */
function anySpelling(field: string): string {
  const letters = field.toLowerCase().replaceAll('_', '')
  return /^phone(number)?$/.test(letters) ? 'phone(?:_?number)?' : Array.from(letters).join('_?')
}

export function fieldMask(fields: readonly string[]): Mask {
  if (fields.length === 0) return (text) => text
  const names = fields.map(anySpelling).join('|')
  const isMasked = new RegExp(`^(?:${names})$`, 'i')
  const stillShown = new RegExp(`"(?:${names})\\\\*"\\s*:(?!\\s*\\\\*"\\[withheld)`, 'i')

  function editsIn(node: Node): Edit[] {
    const [key, value] = node.children ?? []
    if (node.type === 'property' && value && isMasked.test(String(key?.value))) {
      return [{ offset: value.offset, length: value.length, content: withheld }]
    }
    if (node.type === 'string' && stillShown.test(node.value as string)) {
      return [
        { offset: node.offset, length: node.length, content: JSON.stringify(mask(node.value as string)) },
      ]
    }
    return (node.children ?? []).flatMap(editsIn)
  }

  // Edited in place, since parsing and writing it again would round a long id.
  function mask(text: string): string {
    const start = stillShown.test(text) ? text.search(/[[{]/) : -1
    const json = text.slice(start)
    const tree = start < 0 ? undefined : parseTree(json)
    return tree ? text.slice(0, start) + applyEdits(json, editsIn(tree)) : text
  }
  return mask
}

/**
 * Results are masked as they come from the backend. This covers the rest: those stored before the policy,
 * and arguments that came from a record, as those of an undo do.
 */
export function maskedFields(mask: Mask): Middleware {
  function masked(message: ModelMessage): ModelMessage {
    if (message.role === 'user') return message
    const calls = message.calls.map((call) => ({
      ...call,
      arguments: JSON.parse(mask(JSON.stringify(call.arguments))) as Arguments,
      result: { ...call.result, text: mask(call.result.text) },
    }))
    return { ...message, calls }
  }
  /** The transcript to be summarised has each call on a line, with its arguments before an arrow. */
  const maskedTranscript = (message: ModelMessage): ModelMessage => ({
    ...message,
    text: message.text.replace(/(?:(?! → ).)+/g, mask),
  })

  return {
    model({ request, ...invocation }, next) {
      const messages = request.messages.map(invocation.purpose === 'summary' ? maskedTranscript : masked)
      return next({ ...invocation, request: { ...request, messages } })
    },
  }
}
