import { z } from 'zod'
import type { TransferredFile } from '@shared/contract/route'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { parseJson } from '../../json'
import type { Fetch } from '../../host'
import { send } from '../exchange'

const documentPath = '/v3/api-docs'

const schemaSchema = z.object({
  $ref: z.string().optional(),
  type: z.union([z.string(), z.array(z.string())]).optional(),
  format: z.string().optional(),
  description: z.string().optional(),
  enum: z.array(z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  get items() {
    return schemaSchema.optional()
  },
  get properties() {
    return z.record(z.string(), schemaSchema).optional()
  },
})
export type Schema = z.infer<typeof schemaSchema>

const contentSchema = z.object({
  content: z.record(z.string(), z.object({ schema: schemaSchema.default({}) })).optional(),
})

const parameterSchema = z.object({
  name: z.string(),
  in: z.enum(['path', 'query', 'header', 'cookie']),
  description: z.string().optional(),
  required: z.boolean().default(false),
  schema: schemaSchema.default({}),
})
export type Parameter = z.infer<typeof parameterSchema>

/** The parts of an OpenAPI 3 operation that matter here. */
export const endpointSchema = z.object({
  tags: z.array(z.string()).default([]),
  summary: z.string().default(''),
  description: z.string().default(''),
  parameters: z.array(parameterSchema).default([]),
  requestBody: contentSchema.optional(),
  responses: z.record(z.string(), contentSchema).default({}),
})
export type Endpoint = z.infer<typeof endpointSchema>

/** Endpoints and schemas are read one by one, so that an odd one does not cost the rest. */
const documentSchema = z.object({
  openapi: z.string().startsWith('3'),
  paths: z.record(z.string(), z.record(z.string(), z.unknown())),
  components: z.object({ schemas: z.record(z.string(), schemaSchema.catch({})).optional() }).optional(),
})
export type ApiDocument = z.infer<typeof documentSchema>

export function resolve(document: ApiDocument, schema: Schema = {}): Schema {
  const target = document.components?.schemas?.[schema.$ref?.split('/').at(-1) ?? '']
  return { ...target, ...schema }
}

function parseDocument(text: string): ApiDocument | undefined {
  return documentSchema.safeParse(parseJson(text)).data
}

export async function fetchDocument(fetch: Fetch, address: string): Promise<ApiDocument> {
  const document = parseDocument((await send(fetch, { address, path: documentPath })).body)
  if (document) return document
  throw new Problem(
    'no_api_document',
    phrase(
      `后台没有在 ${address}${documentPath} 提供 OpenAPI 文档。请管理员打开 springdoc.api-docs.enabled，或向开发人员索取 JSON 文件后从文件导入。`,
      `The backend publishes no OpenAPI document at ${address}${documentPath}. Ask an administrator to switch springdoc.api-docs.enabled on, or get the JSON file from a developer and import that.`,
    ),
  )
}

export function readDocument({ name, base64 }: TransferredFile): ApiDocument {
  const text = new TextDecoder().decode(Buffer.from(base64, 'base64'))
  const document = text.includes('\uFFFD') ? undefined : parseDocument(text)
  if (document) return document
  throw new Problem(
    'bad_api_document',
    phrase(
      `${name} 不是 UTF-8 编码、JSON 格式的 OpenAPI 3 文档。请原样保存后台 ${documentPath} 返回的内容后重试。`,
      `${name} is not an OpenAPI 3 document in JSON and UTF-8. Save what the backend serves at ${documentPath} as it is, and try again.`,
    ),
  )
}
