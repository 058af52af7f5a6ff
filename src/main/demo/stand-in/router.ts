import { Hono } from 'hono'
import { serverTime } from '../company/time'
import { dispatch } from './dispatch'
import { authEndpoints } from './endpoints/auth'
import { demoModuleEndpoints } from './endpoints/demo-module'
import { deptEndpoints } from './endpoints/depts'
import { dictionaryEndpoints } from './endpoints/dictionaries'
import { leaveEndpoints } from './endpoints/leaves'
import { menuEndpoints } from './endpoints/menus'
import { monitorEndpoints } from './endpoints/monitor'
import { noticeEndpoints } from './endpoints/notices'
import { postEndpoints } from './endpoints/posts'
import { profileEndpoints } from './endpoints/profile'
import { roleEndpoints } from './endpoints/roles'
import { userWriteEndpoints } from './endpoints/user-writes'
import { userEndpoints } from './endpoints/users'
import { workflowEndpoints } from './endpoints/workflow'
import { workflowWriteEndpoints } from './endpoints/workflow-writes'
import { demoGroup, openApiDocument } from './openapi'
import { ContainerError, Crash, crash, ok, Refusal, refuse, replyTo } from './reply'
import type { State } from './state'
import { authenticate, tokenOf } from './wire'

export function createRouter(state: State, basePath: string): Hono {
  const { dialect } = state
  const router = new Hono().basePath(basePath)
  // The first match wins, so a fixed path comes before the `:id` path beside it.
  const endpoints = [
    ...authEndpoints(dialect),
    ...profileEndpoints,
    ...deptEndpoints,
    ...userEndpoints,
    ...userWriteEndpoints,
    ...postEndpoints,
    ...noticeEndpoints,
    ...roleEndpoints,
    ...menuEndpoints,
    ...dictionaryEndpoints,
    ...monitorEndpoints(dialect),
    ...workflowEndpoints,
    ...workflowWriteEndpoints,
    ...leaveEndpoints,
    ...demoModuleEndpoints,
  ].map((endpoint) => {
    const [method = '', path = ''] = endpoint.route.split(' ')
    return { endpoint, method, path }
  })
  for (const { endpoint, method, path } of endpoints) {
    router.on(method, path, async (context) => context.json(await dispatch(context, state, endpoint)))
  }
  for (const { path } of endpoints) {
    router.all(path, ({ req }) => refuse(`Request method '${req.method}' is not supported`, 405))
  }

  addPushRoutes(router, state)
  router.get('/v3/api-docs/:group?', (context) => {
    if ((context.req.param('group') ?? demoGroup) !== demoGroup) crash()
    return context.json(openApiDocument(new URL(context.req.url).origin + basePath, dialect))
  })
  router.get('/', (context) => context.text('欢迎使用RuoYi-Vue-Plus后台管理框架，请通过前端地址访问。'))
  router.all('*', () => refuse('请求地址不存在', 404))
  router.onError((error, context) => {
    if (!(error instanceof ContainerError)) {
      return context.json(replyTo(error instanceof Refusal ? error : new Crash(), dialect))
    }
    const body = { timestamp: serverTime(), status: 500, error: error.message, path: context.req.path }
    return error.hasBody ? context.json(body, 500) : context.body(null, 500)
  })
  return router
}

function addPushRoutes(router: Hono, state: State): void {
  const { dialect, sessions, push } = state
  const path = dialect.generation === 5 ? '/resource/sse' : '/resource/message'
  router.get(path, (context) => {
    const session = dialect.generation === 5 ? sessions.use(tokenOf(context)) : authenticate(context, state)
    if (!session) return context.body(null)
    return context.body(push.open(session), 200, { 'content-type': 'text/event-stream' })
  })
  router.get(`${path}/close`, (context) => {
    push.close(tokenOf(context))
    return context.json(ok())
  })
}
