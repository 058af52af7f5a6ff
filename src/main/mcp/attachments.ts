import { z } from 'zod'
import { serverResourceSchema, type McpResource } from '@shared/contract/mcp'
import { attachmentSchema, type Attachment } from '@shared/conversation'
import { phrase } from '@shared/phrase'
import { isProblem, Problem } from '@shared/problem'
import { redactionMark, type Secrets } from '@main/secrets/secrets'
import { emptyList, listAll } from './pages'
import { redacting } from './redacting'
import type { Session } from './session'
import { contentPieces, resourceContentsSchema, resourcePiece, type Piece } from './tools/content'

const templateSchema = z.looseObject({ uriTemplate: z.string() })
const messagesSchema = z.array(z.object({ role: z.string().catch('user'), content: z.unknown() })).catch([])

function attachmentOf({ block, text, uri }: Piece): Attachment {
  const name = (uri ?? (block.kind === 'media' ? block.name : '')).slice(-500)
  const attachment =
    block.kind === 'media'
      ? block.mimeType.startsWith('image/') && {
          kind: 'image',
          name,
          mimeType: block.mimeType,
          data: block.data,
        }
      : { kind: 'text', name, text: block.kind === 'text' ? block.text : text }
  const fitting = attachmentSchema.safeParse(attachment).data
  if (fitting) return fitting
  throw new Problem(
    'cannot_attach',
    phrase(
      `无法附加 ${name}：只能附加不超过 200,000 个字符的文本，或不超过 10 MB 的图片。`,
      `${name} cannot be attached: only text of up to 200,000 characters and images of up to 10 MB can.`,
    ),
  )
}

export async function listResources(session: Session): Promise<McpResource[]> {
  if (!session.offers('resources')) return []
  const { templateVariables } = await import('./sdk/uri-template')
  const [resources, templates] = await Promise.all([
    listAll(session, 'resources/list', 'resources'),
    listAll(session, 'resources/templates/list', 'resourceTemplates').catch((error: unknown) => {
      if (isProblem(error, 'mcp_refused')) return emptyList
      throw error
    }),
  ])
  const fillable = templates.items
    .flatMap((raw) => templateSchema.safeParse(raw).data ?? [])
    .map((template) => ({
      ...template,
      uri: template.uriTemplate,
      variables: templateVariables(template.uriTemplate),
    }))
  const all = [...resources.items, ...fillable].flatMap(
    (raw) => serverResourceSchema.safeParse(raw).data ?? [],
  )
  return [...new Map(all.map((resource) => [resource.uri, resource])).values()]
}

/** The window knows an address that holds a secret only with that secret blanked. */
async function addressBehind(shown: string, session: Session, secrets: Secrets): Promise<string> {
  if (!shown.includes(redactionMark)) return shown
  return (await listResources(session)).find(({ uri }) => secrets.redact(uri) === shown)?.uri ?? shown
}

export async function readResource(
  session: Session,
  secrets: Secrets,
  shownUri: string,
  values: Record<string, string>,
): Promise<Attachment[]> {
  const { fillTemplate } = await import('./sdk/uri-template')
  const uri = fillTemplate(await addressBehind(shownUri, session, secrets), values)
  const { contents } = await redacting(session, secrets).request('resources/read', { uri })
  return [contents].flat().flatMap((raw) => {
    const resource = resourceContentsSchema.safeParse(raw).data
    return resource ? [attachmentOf(resourcePiece(resource))] : []
  })
}

/** A prompt as one message for the person to read and send. A server cannot put words in the assistant's mouth. */
export async function getPrompt(
  session: Session,
  name: string,
  values: Record<string, string>,
): Promise<{ text: string; attachments: Attachment[] }> {
  const { messages } = await session.request('prompts/get', { name, arguments: values })
  const paragraphs: string[] = []
  const attachments: Attachment[] = []
  for (const { role, content } of messagesSchema.parse(messages)) {
    for (const piece of contentPieces(content)) {
      if (piece.uri || piece.block.kind === 'media') attachments.push(attachmentOf(piece))
      else paragraphs.push(role === 'user' ? piece.text : `[${role}] ${piece.text}`)
    }
  }
  return { text: paragraphs.join('\n\n'), attachments }
}
