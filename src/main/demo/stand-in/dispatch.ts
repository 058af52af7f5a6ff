import type { Context } from 'hono'
import type { Company } from '../company/company'
import type { Call, Endpoint, OpenEndpoint } from './endpoint'
import { logOperation } from './operation-log'
import { crash, forbid, Refusal, refuse, type Reply } from './reply'
import { holds } from './sessions'
import type { State } from './state'
import { authenticate, readRequest } from './wire'

/** Takes a request through the backend's checks, in the backend's order, to its endpoint. */
export async function dispatch(
  context: Context,
  state: State,
  endpoint: Endpoint | OpenEndpoint,
): Promise<Reply> {
  const request = await readRequest(context, state, endpoint)
  if (endpoint.open) return endpoint.handle({ ...request, company: await state.storage.read() })

  const session = authenticate(context, state)
  const permission = endpoint.permission && state.dialect.name(endpoint.permission)
  if (permission && !holds(session, permission)) forbid()
  if (endpoint.adminOnly && !session.isAdmin) forbid()

  let effects: (() => void)[] = []
  const callOn = (company: Company): Call => {
    effects = []
    const tenant = company.tenants.find(({ tenantId }) => tenantId === session.tenantId) ?? crash()
    return { ...request, company, tenant, session, permission, afterwards: (effect) => effects.push(effect) }
  }
  if (!endpoint.write) return endpoint.handle(callOn(await state.storage.read()))

  const { method, path } = context.req
  const operation = { ...endpoint.write, method, path, startedAt: Date.now() }
  const repeatKey = JSON.stringify([session.token, path, request.query.values, request.body.values])
  if (method !== 'DELETE') {
    if (state.recentWrites.get(repeatKey)) refuse(request.translate('repeated'))
    state.recentWrites.set(repeatKey, true)
  }
  try {
    const reply = await state.storage.update((company) => {
      const call = callOn(company)
      const result = endpoint.handle(call)
      logOperation(call, operation, result)
      return result
    })
    for (const effect of effects) effect()
    return reply
  } catch (error) {
    state.recentWrites.delete(repeatKey)
    if (error instanceof Refusal)
      await state.storage.update((company) => logOperation(callOn(company), operation, error))
    throw error
  }
}
