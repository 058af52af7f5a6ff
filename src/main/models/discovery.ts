import { modelSettingsSchema, type ModelSettings } from '@shared/contract/models'
import { Failure } from './failure/failure'
import { count, list, object, parseJson, text } from '../json'

const notForChat = /embed|rerank|whisper|\btts\b|dall-e|moderation|\bbge-/i

/** OpenRouter gives prices per token, as text. */
function perMillion(perToken: unknown): number | undefined {
  const price = Number.parseFloat(text(perToken))
  return price >= 0 ? Number((price * 1e6).toPrecision(6)) : undefined
}

function settingsOf(listed: unknown): ModelSettings[] {
  const entry = object(listed)
  const pricing = object(entry.pricing)
  const { input_modalities: takes, output_modalities: gives } = object(entry.architecture ?? entry.modalities)
  const windows = [
    object(entry.token_limits).max_input_token_length,
    object(entry.token_limits).context_window,
    entry.context_length,
    entry.context_window,
    entry.max_model_len,
    entry.max_context_length,
    entry.max_input_tokens,
    object(entry.meta).n_ctx,
  ]
  const has = (abilities: unknown, name: string): boolean | undefined =>
    Array.isArray(abilities) ? abilities.includes(name) : undefined
  const parsed = modelSettingsSchema.safeParse({
    name: text(entry.id).replace(/^models\//, ''),
    contextWindow: windows.map(count).find((tokens) => tokens >= 1000),
    tools: has(entry.supported_parameters, 'tools') ?? object(object(entry.features).tools).function_calling,
    vision: has(takes, 'image'),
    inputPrice: perMillion(pricing.prompt),
    cachedPrice: perMillion(pricing.input_cache_read),
    outputPrice: perMillion(pricing.completion),
  })
  const chats = entry.status !== 'Shutdown' && has(gives, 'text') !== false
  return parsed.success && chats && !notForChat.test(parsed.data.name) ? [parsed.data] : []
}

/** The chat models in the body of a server's model list, by name. */
export function modelsListedIn(body: string): ModelSettings[] {
  const parsed = parseJson(body)
  const entries = Array.isArray(parsed) ? parsed : object(parsed).data
  if (entries === undefined) throw new Failure('wrong_address')
  const byName = new Map(
    list(entries)
      .flatMap(settingsOf)
      .map((model) => [model.name, model]),
  )
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name))
}
