import type { Contract } from '@shared/contract'
import { stateNames, type McpServer } from '@shared/contract/mcp'
import { endpointSettingsSchema, modelSettingsSchema } from '@shared/contract/models'
import type { Identity } from '@shared/identity'
import type { Backend } from '../backend/backend'
import { whoAmIPath } from '../backend/sign-in'
import type { Routes } from '../dispatch'
import { finding, type Finding } from './finding'

export interface Services {
  backend(identity: Identity): Promise<Backend>
  readonly routes: Pick<Routes<Contract>, 'models.overview' | 'models.test' | 'mcp.list' | 'mcp.restart'>
}

export async function checkBackend(services: Services, identity: Identity): Promise<Finding> {
  if (identity.kind === 'local') return finding('skipped', '没有登录任何账号。', 'No account is signed in.')
  const backend = await services.backend(identity)
  await backend.read(whoAmIPath)
  const { address, generation } = backend
  return finding(
    'ok',
    `${address}（RuoYi-Vue-Plus ${generation}.x）接受当前的登录。`,
    `${address} (RuoYi-Vue-Plus ${generation}.x) accepts the sign-in.`,
  )
}

export async function checkModel({ routes }: Services, identity: Identity): Promise<Finding> {
  const { endpoints, models, roles } = await routes['models.overview']({}, identity)
  const model = models.find(({ id }) => id === roles.main)
  const endpoint = endpoints.find(({ id }) => id === model?.endpointId)
  if (!model || !endpoint) {
    return finding(
      'warning',
      '还没有设置模型。请在“设置 → 模型”中添加，或设置 OPENAI_BASE_URL 和 DESKHAND_MODEL。',
      'No model is set up. Add one in Settings → Models, or set OPENAI_BASE_URL and DESKHAND_MODEL.',
    )
  }
  const draft = { ...endpointSettingsSchema.parse(endpoint), id: endpoint.id }
  const { toolTrouble, milliseconds } = await routes['models.test'](
    { endpoint: draft, model: modelSettingsSchema.parse(model) },
    identity,
  )
  if (toolTrouble) return { status: 'warning', detail: toolTrouble }
  return finding(
    'ok',
    `${endpoint.baseUrl} 上的 ${model.name} 用 ${milliseconds} 毫秒作了回答。`,
    `${model.name} at ${endpoint.baseUrl} answered in ${milliseconds} ms.`,
  )
}

export async function checkServer(
  { routes }: Services,
  identity: Identity,
  server: Pick<McpServer, 'name' | 'enabled' | 'state' | 'problem' | 'toolCount'>,
): Promise<Finding> {
  if (!server.enabled) return { status: 'skipped', detail: stateNames.disabled }
  // One that starts or runs is left alone, since a call may be waiting for it.
  if (server.state === 'starting') return { status: 'warning', detail: stateNames.starting }
  const { state, problem, toolCount } =
    server.state === 'running' ? server : await routes['mcp.restart']({ name: server.name }, identity)
  if (state !== 'running') return { status: 'failed', detail: problem?.message ?? stateNames[state] }
  return finding('ok', `正在运行，工具数：${toolCount}。`, `It is running. Tools: ${toolCount}.`)
}
