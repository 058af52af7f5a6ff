import type { Identity } from '@shared/identity'
import type { Foundation } from '../foundation'
import type { ModelMessage } from '../models/model-client'
import { contactsAfter } from '../store/placeholders'
import type { Middleware } from '../tools/middleware'
import { withEachText } from '../tools/redaction'
import { Directory } from './directory'
import { restore, restoringStream } from './restore'

/** There from the first request, so that the prompt stays the same when the first placeholder appears. */
const note =
  'Phone numbers and e-mail addresses may appear as [phone-N] or [email-N]. Copy these exactly, with the ' +
  'brackets, into answers and arguments: the person and the tools get the real values.'

function hidden(message: ModelMessage, hide: (text: string) => string): ModelMessage {
  if (message.role === 'user') return { ...message, text: hide(message.text) }
  // As JSON, so that a phone number given as a number or as a key is hidden too.
  const inArguments = (args: object): Record<string, unknown> =>
    JSON.parse(
      JSON.stringify(args).replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][\d.e+-]*/g, (token) => {
        const told = hide(token)
        return told === token || token.startsWith('"') ? told : `"${told}"`
      }),
    ) as Record<string, unknown>
  return {
    ...message,
    text: hide(message.text),
    reasoning: hide(message.reasoning),
    replay: withEachText(message.replay, hide),
    calls: message.calls.map((call) => ({
      ...call,
      arguments: inArguments(call.arguments),
      result: { ...call.result, text: hide(call.result.text) },
    })),
  }
}

/**
 * Everything is stored with its real values. On the way to a model that is not the company's own, each contact that
 * came from the backend becomes its placeholder, wherever it stands; on the way back it becomes real again.
 */
export function placeholders({ db, events }: Pick<Foundation, 'db' | 'events'>): Middleware {
  const directories = new Map<string, Directory>()
  events.subscribe((event) => {
    if (event.type === 'changed' && event.subject === 'account') directories.clear()
  })

  /** Reads on each time, because another process may have added some. */
  async function directoryOf(identity: Identity): Promise<Directory> {
    const directory = directories.get(identity.id) ?? new Directory()
    directories.set(identity.id, directory)
    for (const contact of await contactsAfter(db, identity, directory.lastNumber)) directory.add(contact)
    return directory
  }

  return {
    async model(invocation, next) {
      const { request, model } = invocation
      if (model.companyOwned || request.identity.kind === 'local') return next(invocation)

      const directory = await directoryOf(request.identity)
      const issued = new Map<string, string>()
      const hide = (text: string): string => directory.hide(text, issued)
      const system = `${hide(request.system)}\n\n${note}`
      const messages = directory.lastNumber
        ? request.messages.map((message) => hidden(message, hide))
        : request.messages
      if (issued.size === 0) return next({ ...invocation, request: { ...request, system } })

      const stream = restoringStream(request.onDelta, issued)
      const onDelta = request.onDelta && stream.write
      const reply = await next({ ...invocation, request: { ...request, system, messages, onDelta } }).finally(
        stream.end,
      )
      return {
        ...reply,
        text: restore(reply.text, issued),
        reasoning: restore(reply.reasoning, issued),
        // A contact holds no quote and no backslash, so the JSON stays whole.
        calls: reply.calls.map((call) => ({ ...call, arguments: restore(call.arguments, issued) })),
      }
    },
  }
}
