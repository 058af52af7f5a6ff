import { phrase, type Phrase } from '@shared/phrase'
import type { Failure } from '../failure/failure'

interface Rule {
  /** What the server's error says. */
  readonly complaint: RegExp
  /** For a correction that costs the person something. */
  readonly notice?: Phrase
  /** The fault lies with one request and not with the model, so it is not remembered. */
  readonly passing?: boolean
}

/** Changes to a request that a server can ask for by refusing it. The more particular come first. */
const rules = {
  max_completion_tokens: { complaint: /max_completion_tokens/ },
  reasoning_off: {
    complaint: /reasoning_effort/,
    notice: phrase(
      '此模型在 Chat Completions 接口下不能一边思考一边调用工具，思考已关闭。改用 Responses 接口可两者兼得。',
      'This model cannot both reason and call tools over Chat Completions, so reasoning is off. The Responses API allows both.',
    ),
  },
  no_temperature: {
    complaint: /temperature/i,
    notice: phrase(
      '此模型不接受所设的温度，已改用它的默认值。',
      'This model refuses the temperature that was set, so its own default is used.',
    ),
  },
  no_stream_options: { complaint: /stream_options|include_usage/ },
  no_cache_marks: { complaint: /cache_control/ },
  no_reasoning_summary: { complaint: /reasoning\.summary|reasoning summaries|parameter: 'reasoning'/ },
  no_encrypted_reasoning: { complaint: /encrypted.content|items are not persisted/i },
  placeholder_reasoning: {
    complaint: /missing .?reasoning_content|reasoning_content.{0,60}(missing|must be passed back|required)/i,
  },
  no_reasoning_replay: { complaint: /reasoning_(content|details)|messages.{0,30}\breasoning\b/ },
  placeholder_signatures: { complaint: /thought.?signature/i },
  short_call_ids: { complaint: /tool.?call.?id.{0,80}(length of 9|a-z, A-Z, 0-9)/i },
  short_descriptions: { complaint: /description.{0,60}(too long|1024)|too long.{0,80}description/i },
  unreadable_image: {
    complaint:
      /invalid.(base64|image)|unsupported image|(process|decode|load) image|image.{0,30}(exceeds|too large)/i,
    notice: phrase(
      '模型无法读取某张图片，本次请求不带图片。',
      'The model cannot read an image, so this request goes without any.',
    ),
    passing: true,
  },
  no_images: {
    complaint:
      /image_url|input_image|(support|accept)s? (image|vision)|image input|not a (multi-?modal|vision|VLM)/i,
    notice: phrase(
      '此模型看不了图片，图片没有发给它。',
      'This model cannot see images, so it is not sent any.',
    ),
  },
} satisfies Record<string, Rule>

export type Correction = keyof typeof rules | 'basic_schemas'

const ruleFor: Readonly<Record<string, Rule>> = rules

/** Every correction that the failure may be asking for. */
export function correctionsFor({ kind, body }: Failure): Correction[] {
  if (kind === 'bad_schema') return ['basic_schemas']
  // llama.cpp and some gateways refuse a parameter with a 500, and OpenRouter refuses images with a 404.
  const misfiled = (kind === 'server_error' || kind === 'wrong_address') && /support|persisted/i.test(body)
  if (kind !== 'refused' && !misfiled) return []
  return (Object.keys(rules) as Correction[]).filter((name) => ruleFor[name]?.complaint.test(body))
}

export function lasting(corrections: Iterable<Correction>): Set<Correction> {
  return new Set([...corrections].filter((name) => !ruleFor[name]?.passing))
}

export function noticesOf(corrections: Iterable<Correction>): Phrase[] {
  return [...corrections].flatMap((name) => ruleFor[name]?.notice ?? [])
}
