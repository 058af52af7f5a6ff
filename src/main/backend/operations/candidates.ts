import type { Candidate } from '@shared/contract/operations'
import { operationSchema, type Operation } from '@shared/operation'
import { phrase, type Phrase } from '@shared/phrase'
import { draftArguments, isPaged } from './draft-arguments'
import { neighboursAmong, type Neighbours } from './neighbours'
import { endpointSchema, resolve, type ApiDocument, type Endpoint } from './openapi'
import { reachesStockPath, stockObstacle } from './stock-paths'

const verbs = { GET: 'get', POST: 'create', PUT: 'update', PATCH: 'change', DELETE: 'delete' } as const

const obstacles = {
  body: phrase(
    '它需要上传文件，或请求体不是一组字段。',
    'It takes a file, or a body that is not a set of fields.',
  ),
  answer: phrase('它不返回数据记录，多半是下载文件。', 'It answers with no record, most likely with a file.'),
  shape: phrase(
    '文档对它的路径或参数的描述无法使用。',
    'The document describes its path or arguments in a way that cannot be used.',
  ),
}

/** `GET /crm/customer/list` is `list_crm_customer`, and `PUT /crm/customer/changeOwner` is `crm_customer_change_owner`. */
function nameOf({ method, path }: Pick<Operation, 'method' | 'path'>): string {
  const words = path.split('/').filter((segment) => segment && !segment.startsWith('{'))
  const named =
    words.at(-1) === 'list'
      ? ['list', ...words.slice(0, -1)]
      : words.length > 2
        ? words
        : [verbs[method], ...words]
  const snake = named
    .join('_')
    .replaceAll(/([a-z0-9])([A-Z])/g, '$1_$2')
    .toLowerCase()
  return snake
    .replaceAll(/[^a-z0-9]+/g, '_')
    .slice(0, 60)
    .replaceAll(/^[^a-z]+|_$/g, '')
}

/** Since 5.6.1 the description ends with them. Where there are alternatives, the server alone decides. */
function permissionsIn(description: string): string[] {
  const clause = description.split('权限校验')[1]?.split('角色校验')[0] ?? ''
  if (/[|*]|或角色/.test(clause.replaceAll('**', ''))) return []
  return Array.from(clause.matchAll(/`([^`]+)`/g), ([, permission = '']) => permission)
}

/** Null if the answer is not the API's envelope. */
function labelsOf(document: ApiDocument, { responses }: Endpoint): Operation['labels'] | null {
  const envelope = resolve(document, Object.values(responses['200']?.content ?? {})[0]?.schema).properties
  if (!envelope?.code) return null
  const data = resolve(document, envelope.data)
  const rows = resolve(document, envelope.rows ?? data.properties?.rows ?? data)
  const { properties = {} } = resolve(document, rows.items ?? rows)
  return Object.fromEntries(
    Object.entries(properties).flatMap(([field, { description }]) =>
      description ? [[field, description.slice(0, 500)]] : [],
    ),
  )
}

function draftOf(
  document: ApiDocument,
  neighbours: Neighbours,
  place: Pick<Operation, 'method' | 'path'>,
  endpoint: Endpoint,
): Operation | Phrase {
  if (reachesStockPath(place)) return stockObstacle
  const body = resolve(document, endpoint.requestBody?.content?.['application/json']?.schema)
  if (endpoint.requestBody && (!body.properties || place.method === 'GET')) return obstacles.body
  const labels = labelsOf(document, endpoint)
  if (!labels) return obstacles.answer

  const title = endpoint.summary.trim() || `${place.method} ${place.path}`
  const draft = operationSchema.safeParse({
    ...place,
    name: nameOf(place),
    title: title.slice(0, 100),
    description: (endpoint.description.split('<br><h3>')[0]?.trim() || title).slice(0, 2000),
    effect: 'write',
    arguments: draftArguments(document, neighbours, place, endpoint, body),
    paged: isPaged(document, endpoint),
    permissions: permissionsIn(endpoint.description),
    labels,
  })
  return draft.data ?? obstacles.shape
}

/** Every operation of the document, each with a draft to review or the reason why there is none. */
export function candidatesIn(document: ApiDocument, takenNames: Iterable<string>): Candidate[] {
  const taken = new Set(takenNames)
  const neighbours = neighboursAmong(Object.keys(document.paths))
  function withFreeName(draft: Operation): Operation {
    let name = draft.name
    for (let count = 2; taken.has(name); count++) name = `${draft.name}_${count}`
    taken.add(name)
    return { ...draft, name }
  }

  return Object.keys(document.paths)
    .toSorted()
    .flatMap((path) =>
      (Object.keys(verbs) as Operation['method'][]).flatMap((method) => {
        const described = document.paths[path]?.[method.toLowerCase()]
        if (!described) return []
        const endpoint = endpointSchema.safeParse(described).data
        const outcome = endpoint ? draftOf(document, neighbours, { method, path }, endpoint) : obstacles.shape
        return {
          method,
          path,
          summary: endpoint?.summary ?? '',
          group: endpoint?.tags[0] ?? '',
          ...('zh' in outcome
            ? { draft: null, obstacle: outcome }
            : { draft: withFreeName(outcome), obstacle: null }),
        }
      }),
    )
}
