import { list, type JsonObject } from '../../json'
import type { AssistantEntry, UserEntry } from './transcript'
import type { Wish } from './wish'

function userItem({ text, imageUrls }: UserEntry): JsonObject {
  const images = imageUrls.map((url) => ({ type: 'input_image', image_url: url, detail: 'auto' }))
  return { role: 'user', content: [{ type: 'input_text', text }, ...images] }
}

function assistantItems({ text, keepsake, calls }: AssistantEntry, withReasoning: boolean): unknown[] {
  return [
    ...(withReasoning ? list(keepsake?.reasoningItems) : []),
    ...(text
      ? [
          {
            type: 'message',
            role: 'assistant',
            content: [{ type: 'output_text', text }],
            phase: keepsake?.phase,
          },
        ]
      : []),
    ...calls.map(({ id, name, arguments: json }) => ({
      type: 'function_call',
      call_id: id,
      name,
      arguments: json,
    })),
    ...calls.map(({ id, result }) => ({ type: 'function_call_output', call_id: id, output: result })),
  ]
}

export function responsesFields(wish: Wish): JsonObject {
  const withReasoning = !wish.corrections.has('no_encrypted_reasoning')
  return {
    model: wish.model,
    stream: true,
    // The provider keeps no copy of the conversation, so its reasoning comes to us, encrypted.
    store: false,
    include: withReasoning ? ['reasoning.encrypted_content'] : undefined,
    reasoning: wish.corrections.has('no_reasoning_summary') ? undefined : { summary: 'auto' },
    temperature: wish.temperature,
    max_output_tokens: wish.maxOutputTokens,
    instructions: wish.system || undefined,
    input: wish.entries.flatMap((entry) =>
      entry.role === 'user' ? [userItem(entry)] : assistantItems(entry, withReasoning),
    ),
  }
}
