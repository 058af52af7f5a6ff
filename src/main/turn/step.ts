import { randomUUID } from 'node:crypto'
import { argumentsSchema } from '@shared/call'
import type { Turn } from '@shared/conversation'
import { phrase, type Phrase } from '@shared/phrase'
import { parseJson } from '../json'
import type { Secrets } from '../secrets/secrets'
import type { StoredCall } from '../store/calls'
import type { StoredMessage } from '../store/messages'
import { withoutSecrets } from '../tools/redaction'

/** A message with the calls that it made. A person's message has none. */
export interface Step {
  readonly message: StoredMessage
  readonly calls: readonly StoredCall[]
}

export function newMessage(
  turn: Turn,
  fields: Pick<StoredMessage, 'role' | 'text'> & Partial<StoredMessage>,
): StoredMessage {
  return {
    id: randomUUID(),
    conversationId: turn.conversationId,
    turnId: turn.id,
    parentCallId: null,
    reasoning: '',
    attachments: [],
    model: null,
    usage: null,
    contextWindow: null,
    replay: null,
    partial: false,
    createdAt: Date.now(),
    ...fields,
  }
}

export function newCall(
  message: StoredMessage,
  fields: Pick<StoredCall, 'tool' | 'title' | 'arguments'> & Partial<StoredCall>,
): StoredCall {
  const id = randomUUID()
  return {
    id,
    conversationId: message.conversationId,
    turnId: message.turnId,
    messageId: message.id,
    parentCallId: message.parentCallId,
    position: 0,
    providerId: `call_${id.slice(0, 8)}`,
    replay: null,
    status: 'proposed',
    revision: 0,
    approval: null,
    definitionHash: null,
    result: null,
    problem: null,
    readBack: null,
    undo: null,
    owner: null,
    createdAt: message.createdAt,
    ...fields,
  }
}

export function redactedCall(call: StoredCall, secrets: Secrets): StoredCall {
  return { ...call, arguments: withoutSecrets(call.arguments, secrets) }
}

/** A step as it may be stored. What a provider signed, and an image's bytes, stay as they are. */
export function redactedStep({ message, calls }: Step, secrets: Secrets): Step {
  return {
    message: {
      ...message,
      text: secrets.redact(message.text),
      reasoning: secrets.redact(message.reasoning),
      attachments: message.attachments.map((file) =>
        file.kind === 'text' ? withoutSecrets(file, secrets) : file,
      ),
    },
    calls: calls.map((call) => redactedCall(call, secrets)),
  }
}

const cutOff = phrase(
  '模型达到了输出上限，参数没有写完，所以没有执行。可以调高输出上限，或把任务拆小。',
  'The model’s output limit cut the arguments short, so nothing ran. Raise the limit, or do less at once.',
)
const notAnObject = phrase(
  '参数不是一个 JSON 对象，所以没有执行。',
  'The arguments are not a JSON object, so nothing ran.',
)

/** Broken JSON is never guessed at, and never stored: a provider would refuse every later request. */
export function readArguments(
  json: string,
  truncated: boolean,
): Pick<StoredCall, 'arguments'> & Partial<StoredCall> {
  const parsed = json.trim() === '' && !truncated ? {} : argumentsSchema.safeParse(parseJson(json)).data
  if (parsed) return { arguments: parsed }
  const message: Phrase = truncated ? cutOff : notAnObject
  return { arguments: {}, status: 'failed', problem: { code: 'bad_arguments', message } }
}

/** The steps of one thread, in order. */
export function stepsOf(
  messages: readonly StoredMessage[],
  calls: readonly StoredCall[],
  parentCallId: string | null,
): Step[] {
  const steps = new Map<string, { message: StoredMessage; calls: StoredCall[] }>()
  for (const message of messages) {
    if (message.parentCallId === parentCallId) steps.set(message.id, { message, calls: [] })
  }
  for (const call of calls) steps.get(call.messageId)?.calls.push(call)
  return [...steps.values()]
}
