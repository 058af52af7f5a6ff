import { z } from 'zod'
import type { Block } from '@shared/result'

const octets = 'application/octet-stream'
const mimeType = z.string().catch(octets)

export const resourceContentsSchema = z.union([
  z.object({ uri: z.string(), text: z.string() }),
  z.object({ uri: z.string(), blob: z.string(), mimeType }),
])

const contentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.enum(['image', 'audio']), data: z.string(), mimeType }),
  z.object({ type: z.literal('resource'), resource: resourceContentsSchema }),
  z.object({
    type: z.literal('resource_link'),
    uri: z.string(),
    name: z.string().catch(''),
    description: z.string().catch(''),
  }),
])

/** One piece of what a server sent: what a model reads of it, and what the person sees. */
export interface Piece {
  readonly text: string
  readonly block: Block
  /** The resource that it came from. */
  readonly uri?: string
}

export function textPiece(text: string): Piece {
  return { text, block: { kind: 'text', text } }
}

function mediaPiece(name: string, type: string, data: string): Piece {
  const kilobytes = Math.ceil(Buffer.byteLength(data, 'base64') / 1000)
  return {
    text: `[${name} (${type}, ${kilobytes} kB) was given to the person.]`,
    block: { kind: 'media', name, mimeType: type, data },
  }
}

export function resourcePiece(resource: z.infer<typeof resourceContentsSchema>): Piece {
  const { uri } = resource
  if ('text' in resource)
    return { uri, text: `[Resource ${uri}]\n${resource.text}`, block: { kind: 'text', text: resource.text } }
  if (!resource.mimeType.startsWith('text/')) {
    return { uri, ...mediaPiece(uri.split('/').at(-1) || uri, resource.mimeType, resource.blob) }
  }
  return resourcePiece({ uri, text: Buffer.from(resource.blob, 'base64').toString() })
}

function contentPiece(raw: unknown): Piece {
  const content = contentSchema.safeParse(raw).data
  switch (content?.type) {
    case 'text':
      return textPiece(content.text)
    case 'image':
    case 'audio':
      return mediaPiece(
        `${content.type}.${/\/(\w+)/.exec(content.mimeType)?.[1] ?? 'bin'}`,
        content.mimeType,
        content.data,
      )
    case 'resource':
      return resourcePiece(content.resource)
    case 'resource_link': {
      const name = content.name || content.uri
      return {
        text: `[Link: ${name}, ${content.uri}] ${content.description}`.trim(),
        block: { kind: 'link', name, uri: content.uri },
      }
    }
    default:
      return textPiece(`[Content of an unknown kind] ${JSON.stringify(raw).slice(0, 2000)}`)
  }
}

/** A tool's content is a list, and a prompt message's is one block. */
export function contentPieces(content: unknown): Piece[] {
  if (Array.isArray(content)) return content.map(contentPiece)
  return content == null ? [] : [contentPiece(content)]
}
