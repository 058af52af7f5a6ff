import { providers } from '@shared/models/providers'
import { Failure } from '../failure/failure'
import type { ModelRequest } from '../model-client'
import { originOf, type Target } from '../target'
import { chatFields } from './chat'
import type { Correction } from './corrections'
import { responsesFields } from './responses'
import { toolsJson } from './tools'
import { transcript } from './transcript'
import { wireJson } from './wire-json'

const fieldsOf = { chat: chatFields, responses: responsesFields }

/** Other models' prompts are cached without being asked. */
const needsCacheMarks = /claude/i

/** The tools come first and the messages last, so that each request begins with the bytes of the one before. */
export function requestBody(
  request: ModelRequest,
  target: Target,
  corrections: ReadonlySet<Correction>,
): string {
  const { endpoint, model } = target
  const { maxTools = Infinity, schemas = 'full', cacheMarks = false } = providers[endpoint.provider]
  const offers = model.tools ? request.tools : []
  if (offers.length > maxTools) throw new Failure('too_many_tools', `${offers.length} > ${maxTools}`)

  const temperature = request.temperature ?? model.temperature ?? undefined
  const fields = fieldsOf[endpoint.api]({
    model: model.name,
    system: request.system,
    entries: transcript(request.messages, {
      origin: originOf(target),
      tools: model.tools,
      vision: model.vision && !corrections.has('no_images') && !corrections.has('unreadable_image'),
      shortCallIds: corrections.has('short_call_ids'),
    }),
    hasTools: offers.length > 0,
    temperature: corrections.has('no_temperature') ? undefined : temperature,
    maxOutputTokens: request.maxOutputTokens ?? model.maxOutputTokens ?? undefined,
    cacheMarks: cacheMarks && needsCacheMarks.test(model.name) && !corrections.has('no_cache_marks'),
    corrections,
  })
  const tools = toolsJson(offers, {
    api: endpoint.api,
    dialect: corrections.has('basic_schemas') ? 'basic' : schemas,
    shortDescriptions: corrections.has('short_descriptions'),
  })
  const rest = wireJson(fields)
  return offers.length > 0 ? `{"tools":${tools},${rest.slice(1)}` : rest
}
