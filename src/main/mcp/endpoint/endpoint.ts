import { endpointSettingsSchema, type endpointContract, type EndpointState } from '@shared/contract/mcp'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem, problemData, type ProblemData } from '@shared/problem'
import type { Routes } from '@main/dispatch'
import type { Foundation } from '@main/foundation'
import type { Loopback } from '@main/loopback'
import { deleteToken, listTokens } from '@main/store/mcp-tokens'
import { Setting } from '@main/store/setting'
import { Exposure, type GateAccess, type Offer } from './exposure'
import { issueToken, recogniseToken } from './tokens'

const defaultPort = 7733

export interface EndpointNeeds extends GateAccess {
  /** Who is signed in now. Only their tokens give access. */
  current(): Promise<Identity>
}

export interface Endpoint {
  readonly routes: Routes<typeof endpointContract>
  close(): Promise<void>
}

function cannotListen(port: number, cause: string): Problem {
  return new Problem(
    'cannot_listen',
    phrase(
      `无法监听端口 ${port}（${cause}）。请换一个端口，或关闭占用它的程序。`,
      `Cannot listen on port ${port} (${cause}). Choose another port, or close the program that has it.`,
    ),
  )
}

/** Deskhand as an MCP server. */
export function createEndpoint(
  { db, events, host }: Pick<Foundation, 'db' | 'events' | 'host'>,
  needs: EndpointNeeds,
): Endpoint {
  const settings = new Setting(db, 'mcp-endpoint', endpointSettingsSchema, {
    enabled: false,
    port: defaultPort,
  })
  const exposure = new Exposure(db, needs)
  let listener: Loopback | undefined
  let problem: ProblemData | null = null
  let queue: Promise<void> = Promise.resolve()

  async function authenticate(token: string): Promise<Offer | undefined> {
    const identity = await needs.current()
    const known = await recogniseToken(db, identity, token)
    return known && exposure.offerTo(identity, `mcp:${known.name}`)
  }

  /** One change at a time. With no port it stops listening. */
  function listenOn(choosePort: () => Promise<number | undefined>): Promise<void> {
    const change = async (): Promise<void> => {
      const port = await choosePort()
      problem = null
      if (port === listener?.port) return
      await listener?.close()
      listener = undefined
      if (port === undefined) return
      const { listenForCallers } = await import('./listener')
      listener = await listenForCallers(port, authenticate).catch((error: NodeJS.ErrnoException) => {
        throw cannotListen(port, error.code ?? error.message)
      })
    }
    return (queue = queue.then(change).catch((error: unknown) => void (problem = problemData(error))))
  }

  async function savedPort(): Promise<number | undefined> {
    const { enabled, port } = await settings.get()
    return enabled ? port : undefined
  }

  const url = (): string | null => (listener ? `http://127.0.0.1:${listener.port}/mcp` : null)

  async function state(identity: Identity): Promise<EndpointState> {
    await queue
    const tools = (await exposure.candidates(identity)).map(({ tool: { name, title }, exposed }) => ({
      name,
      title,
      exposed,
    }))
    return { ...(await settings.get()), url: url(), problem, tools, tokens: await listTokens(db, identity) }
  }

  if (host.hasWindow) void listenOn(savedPort)

  return {
    close: () => listenOn(async () => undefined),
    routes: {
      'endpoint.get': (_, identity) => state(identity),
      async 'endpoint.update'({ enabled, port }, identity) {
        await settings.update((saved) => ({ enabled: enabled ?? saved.enabled, port: port ?? saved.port }))
        await listenOn(savedPort)
        events.changed('mcp')
        return state(identity)
      },
      async 'endpoint.listen'({ port }) {
        await listenOn(async () => port ?? (await settings.get()).port)
        if (problem) throw new Problem(problem.code, problem.message)
        return { url: url() ?? '' }
      },
      async 'endpoint.expose'({ tools, exposed }, identity) {
        await exposure.mark(identity, tools, exposed)
        events.changed('mcp', identity)
      },
      async 'endpoint.createToken'({ name }, identity) {
        const token = await issueToken(db, identity, name)
        events.changed('mcp', identity)
        return { token }
      },
      async 'endpoint.revokeToken'({ id }, identity) {
        await deleteToken(db, identity, id)
        events.changed('mcp', identity)
      },
      'endpoint.tools': (_, identity) => exposure.offerTo(identity, 'mcp:stdio').tools(),
      'endpoint.call': (request, identity) => exposure.offerTo(identity, 'mcp:stdio').call(request),
    },
  }
}
