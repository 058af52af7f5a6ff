import { list, object, text, type JsonObject } from '../../json'
import type { AssistantEntry, UserEntry } from './transcript'
import type { Wish } from './wish'

/** Gemini's documented stand-in for the signature of a call that another model made. */
const placeholderSignature = { google: { thought_signature: 'skip_thought_signature_validator' } }

function userMessage({ text, imageUrls }: UserEntry): JsonObject {
  const images = imageUrls.map((url) => ({ type: 'image_url', image_url: { url } }))
  return { role: 'user', content: images.length > 0 ? [{ type: 'text', text }, ...images] : text }
}

function assistantMessages(entry: AssistantEntry, { corrections }: Wish): JsonObject[] {
  const message: JsonObject = { role: 'assistant', content: entry.text }
  if (entry.keepsake && !corrections.has('no_reasoning_replay')) {
    const { reasoningField, ...fields } = entry.keepsake
    Object.assign(message, fields)
    if (reasoningField) message[text(reasoningField)] = entry.reasoning
  }
  if (corrections.has('placeholder_reasoning')) message.reasoning_content ||= ' '
  if (entry.calls.length === 0) return [message]

  message.content ||= null
  message.tool_calls = entry.calls.map((call, position) => ({
    id: call.id,
    type: 'function',
    function: { name: call.name, arguments: call.arguments },
    ...(position === 0 &&
      corrections.has('placeholder_signatures') && { extra_content: placeholderSignature }),
    ...call.keepsake,
  }))
  return [
    message,
    ...entry.calls.map((call) => ({ role: 'tool', tool_call_id: call.id, content: call.result })),
  ]
}

function markForCache(message: JsonObject | undefined): void {
  if (!message?.content) return
  const { content } = message
  const parts = typeof content === 'string' ? [{ type: 'text', text: content }] : list(content)
  message.content = parts.with(-1, { ...object(parts.at(-1)), cache_control: { type: 'ephemeral' } })
}

export function chatFields(wish: Wish): JsonObject {
  const { corrections } = wish
  const messages = wish.entries.flatMap<JsonObject>((entry) =>
    entry.role === 'user' ? userMessage(entry) : assistantMessages(entry, wish),
  )
  if (wish.system) messages.unshift({ role: 'system', content: wish.system })
  if (wish.cacheMarks) [messages[0], messages.at(-1)].forEach(markForCache)
  return {
    model: wish.model,
    stream: true,
    stream_options: corrections.has('no_stream_options') ? undefined : { include_usage: true },
    temperature: wish.temperature,
    [corrections.has('max_completion_tokens') ? 'max_completion_tokens' : 'max_tokens']: wish.maxOutputTokens,
    reasoning_effort: wish.hasTools && corrections.has('reasoning_off') ? 'none' : undefined,
    messages,
  }
}
