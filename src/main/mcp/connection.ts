import { setTimeout as delay } from 'node:timers/promises'
import { raceSignal } from 'race-signal'
import type { McpServer } from '@shared/contract/mcp'
import { isProblem, Problem, problemData } from '@shared/problem'
import type { Foundation } from '@main/foundation'
import { preferencesIn } from '@main/settings/preferences'
import { saveFailure, type KnownTool, type StoredServer } from '@main/store/mcp-servers'
import { withoutSecrets } from '@main/tools/redaction'
import type { Servers } from './config/servers'
import type { Elicitations } from './elicitations'
import * as problems from './problems'
import { withNetworkSettings } from './process/network'
import { redacting } from './redacting'
import { Relister } from './relister'
import { ServerLog } from './server-log'
import type { Session } from './session'
import { SignIn } from './sign-in'
import type { Timings } from './timings'
import { readOffering, recordOffering } from './tools/listing'

export interface ConnectionParts extends Pick<
  Foundation,
  'db' | 'events' | 'fetch' | 'host' | 'openLink' | 'secrets'
> {
  readonly servers: Servers
  readonly elicitations: Elicitations
  readonly reservedNames: ReadonlySet<string>
  readonly timings: Timings
  /** Whether an assembly needs the server. */
  isHeld(server: string): Promise<boolean>
}

/** One try at running the server, from its start to its end. */
interface Run {
  readonly ready: Promise<Session>
  readonly stop: AbortController
  readonly startedAt: number
  readonly relister: Relister
  server?: StoredServer
  /** Set once its tools are known. */
  session?: Session
  lost?: Problem
}

/** The one connection to a server, shared by all who use it: opened on first use, closed when idle. */
export class Connection {
  readonly log: ServerLog
  readonly signIn: SignIn
  readonly #name: string
  readonly #parts: ConnectionParts
  /** The current one, and lost ones that still have requests under way. */
  readonly #sessions = new Set<Session>()
  readonly #idle: NodeJS.Timeout
  #run?: Run
  #tools = new Map<string, KnownTool>()
  #failure?: { problem: Problem; retryAt: number; revision?: string }
  #users = 0
  #closed = false

  constructor(name: string, parts: ConnectionParts) {
    this.#name = name
    this.#parts = parts
    this.log = new ServerLog((text) => parts.secrets.redact(text))
    this.signIn = new SignIn(name, parts)
    this.#idle = setTimeout(() => void this.#stopIfUnused(), parts.timings.idleMs).unref()
  }

  status(server: StoredServer): Pick<McpServer, 'state' | 'problem'> {
    if (this.#run) return { state: this.#run.session ? 'running' : 'starting', problem: null }
    const problem = this.#failure ? problemData(this.#failure.problem) : server.failure
    if (!problem) return { state: 'stopped', problem: null }
    return { state: problem.code === 'mcp_sign_in' ? 'needs_sign_in' : 'failed', problem }
  }

  /** As the running server defines it now. */
  tool(original: string): KnownTool | undefined {
    return this.#tools.get(original)
  }

  /** Drops what was started, or failed, under a configuration that is no longer the stored one. */
  async follow(server: StoredServer): Promise<void> {
    const revision = this.#run?.server?.revision ?? this.#failure?.revision ?? server.revision
    if (revision !== server.revision || (this.#run && !server.enabled)) await this.stop()
  }

  /** Starts the server, and tells why its tools cannot be used if it is not up soon. */
  async ensure(): Promise<Problem | null> {
    if (!this.#run && this.#failure && Date.now() < this.#failure.retryAt) return this.#failure.problem
    this.touch()
    if (this.#run?.session) return null
    const ready = this.use(async () => null).catch((problem: Problem) => problem)
    const left = (this.#run?.startedAt ?? Date.now()) + this.#parts.timings.patienceMs - Date.now()
    const slow = problems.about(this.#name, problems.stillStarting())
    return Promise.race([ready, delay(Math.max(0, left), slow, { ref: false })])
  }

  /** Work that met a dead session was not carried out, so it is repeated once on a new one. */
  async use<Value>(work: (session: Session) => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    // A start or a listing goes on for others who wait for it.
    const unlessStopped = <Done>(shared: Promise<Done>): Promise<Done> =>
      raceSignal(shared, signal, { translateError: problems.notSent })
    this.#users++
    try {
      for (let attempt = 1; ; attempt++) {
        if (this.#closed) throw problems.notSent()
        const run = (this.#run ??= this.#begin())
        const session = run.session ?? (await unlessStopped(run.ready))
        if (run.relister.pending) await unlessStopped(run.relister.pending)
        try {
          const value = await work(session)
          // A call that changed the list should be followed by a step that knows of it.
          if (run.relister.pending) await unlessStopped(run.relister.pending).catch(() => undefined)
          return value
        } catch (error) {
          if (attempt === 1 && isProblem(error, 'mcp_session_lost')) continue
          throw error instanceof Problem && error.code !== 'tool_failed' ? this.#explain(error) : error
        }
      }
    } finally {
      this.#users--
      this.touch()
    }
  }

  /** Starts the idle time afresh. */
  touch(): void {
    if (!this.#closed) this.#idle.refresh()
  }

  async stop(): Promise<void> {
    const run = this.#run
    this.#run = undefined
    this.#failure = undefined
    run?.stop.abort()
    await Promise.all(Array.from(this.#sessions, (session) => session.close()))
    await run?.ready.catch(() => undefined)
    await run?.relister.pending
    this.#parts.events.changed('mcp')
  }

  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#idle)
    await Promise.all([this.stop(), this.signIn.cancel()])
  }

  #begin(): Run {
    const ready = Promise.resolve().then(() => this.#open(run))
    const stop = new AbortController()
    const relister = new Relister(() => this.#listAgain(run), this.#parts.timings.settleMs, stop.signal)
    const run: Run = { ready, stop, relister, startedAt: Date.now() }
    this.#parts.events.changed('mcp')
    return run
  }

  async #open(run: Run): Promise<Session> {
    const { db, servers, elicitations, events, fetch, host, secrets, timings } = this.#parts
    let session: Session | undefined
    try {
      const server = await servers.get(this.#name)
      run.server = server
      const config = await servers.launchConfig(server)
      const { openSession } = await import('./sdk/client')
      this.signIn.forgetCached()
      this.log.clear()
      session = await openSession({
        config,
        fetch,
        env: withNetworkSettings(host.env, (await preferencesIn(db).get()).network),
        log: this.log,
        signIn: this.signIn,
        startTimeoutMs: timings.startMs,
        signal: run.stop.signal,
        onListChanged: () => run.relister.changed(),
        onQuestion: (question, signal) =>
          elicitations.ask(this.#name, withoutSecrets(question, secrets), signal),
        onLost: (reason) => {
          run.lost = reason
          // Proxies drop idle streams all the time, and the next use simply connects again.
          const wasIdleStream = config.transport !== 'stdio' && this.#users === 0
          if (run.session) this.#end(run, wasIdleStream ? null : this.#explain(reason), 0)
        },
        onClosed: (closed) => this.#sessions.delete(closed),
      })
      this.#sessions.add(session)
      if (run.stop.signal.aborted) throw problems.notSent()
      await this.#list(session, server)
      if (server.failure) await saveFailure(db, server.revision, null)
      if (run.lost) throw run.lost
      run.session = session
      this.#failure = undefined
      events.changed('mcp')
      return session
    } catch (error) {
      await session?.close()
      const { code, message } = problemData(error)
      // Whatever went wrong, no call has left yet.
      const problem = this.#explain(new Problem(code === 'mcp_no_answer' ? 'mcp_start' : code, message))
      const current = this.#run === run
      this.#end(run, problem, timings.retryMs)
      if (current && run.server) await saveFailure(db, run.server.revision, problemData(problem))
      throw problem
    }
  }

  async #list(session: Session, server: StoredServer): Promise<void> {
    const { db, events, reservedNames, secrets } = this.#parts
    const offering = await readOffering(redacting(session, secrets))
    const { tools, changed } = await recordOffering(db, server, offering, reservedNames)
    this.#tools = new Map(tools.map((tool) => [tool.definition.name, tool]))
    if (!changed) return
    events.changed('catalogue')
    events.changed('mcp')
  }

  async #listAgain(run: Run): Promise<void> {
    try {
      const session = await run.ready
      if (run.server) await this.#list(session, run.server)
    } catch (error) {
      if (this.#run === run) this.log.append(`${problemData(error).message.en}\n`)
    }
  }

  #end(run: Run, problem: Problem | null, retryMs: number): void {
    if (this.#run !== run) return
    this.#run = undefined
    if (problem) this.#failure = { problem, retryAt: Date.now() + retryMs, revision: run.server?.revision }
    this.#parts.events.changed('mcp')
  }

  /** Names the server, adds its last words if it is down, and blanks any secret. */
  #explain(problem: Problem): Problem {
    const tail = ['mcp_start', 'mcp_no_answer'].includes(problem.code) && this.log.tail()
    const { phrase } = problems.about(this.#name, problem, tail ? `\n${tail}` : '')
    return new Problem(problem.code, withoutSecrets(phrase, this.#parts.secrets))
  }

  async #stopIfUnused(): Promise<void> {
    if (!this.#run) return
    const held = await this.#parts.isHeld(this.#name).catch(() => true)
    if (!held && this.#users === 0) await this.stop()
  }
}
