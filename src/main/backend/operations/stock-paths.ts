import type { Operation } from '@shared/operation'
import { phrase } from '@shared/phrase'

/**
 * The stock back office. Its endpoints have traps that the built-in tools handle, or hand out tokens and keys,
 * or act on everyone's tasks and logs, so none may be reached through an imported operation.
 */
const stockPaths = [
  'auth',
  ...['user', 'dept', 'post', 'notice', 'role', 'menu', 'dict', 'config', 'tenant', 'client', 'social'].map(
    (name) => `system/${name}`,
  ),
  ...['operlog', 'logininfor', 'logininfo', 'online', 'cache'].map((name) => `monitor/${name}`),
  ...['task', 'instance', 'definition', 'spel'].map((name) => `workflow/${name}`),
  ...['sse', 'message', 'websocket', 'sms', 'email', 'oss/config'].map((name) => `resource/${name}`),
  'warm-flow',
  'warm-flow-ui',
  'actuator',
  'tool/gen',
].map((path) => path.split('/'))

export const stockObstacle = phrase(
  '属于后台的标准功能：已有内置工具，或不宜交给模型。',
  'Part of the stock back office: a built-in tool covers it, or it is best kept from a model.',
)

/** A to-do's card reads it. The rest of that sample module can be imported. */
const leaveForm = /^\/workflow\/leave\/\{\w+\}$/

/** A `{name}` could be filled with anything, so it counts as a match. */
export function reachesStockPath({ method, path }: Pick<Operation, 'method' | 'path'>): boolean {
  if (method === 'GET' && leaveForm.test(path)) return true
  const segments = path.toLowerCase().split('/').slice(1)
  return stockPaths.some((stock) =>
    stock.every((part, at) => segments[at] === part || segments[at]?.startsWith('{')),
  )
}
