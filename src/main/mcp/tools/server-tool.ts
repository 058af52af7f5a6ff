import type { Arguments } from '@shared/call'
import { verbatim } from '@shared/phrase'
import { isProblem, Problem, type ProblemData } from '@shared/problem'
import type { ToolResult } from '@shared/result'
import type { Secrets } from '@main/secrets/secrets'
import type { Database } from '@main/store/database'
import type { Definition, KnownTool, StoredServer } from '@main/store/mcp-servers'
import { listRules } from '@main/store/rules'
import { outcomeUnknown } from '@main/tools/outcome'
import type { Tool, ToolContext } from '@main/tools/tool'
import { resourcesOf, type Connections } from '../connections'
import type { Elicitations } from '../elicitations'
import * as problems from '../problems'
import type { Progress, Session } from '../session'
import { checkerFor, type Checker } from './arguments'
import { descriptionOf, hintOf, schemaOf } from './definitions'
import { isPlainName } from './names'
import { previewCall } from './preview'
import { toolResult } from './results'

const progressIntervalMs = 100

export interface ToolParts {
  readonly db: Database
  readonly secrets: Secrets
  readonly connections: Connections
  readonly elicitations: Elicitations
}

function progressReporter(context: ToolContext, secrets: Secrets): (progress: Progress) => void {
  let reportedAt = 0
  return ({ progress, total, message }) => {
    if (Date.now() - reportedAt < progressIntervalMs) return
    reportedAt = Date.now()
    const amount = total ? `${Math.round((100 * progress) / total)}%` : String(progress)
    context.progress(verbatim(message ? `${secrets.redact(message).slice(0, 200)} (${amount})` : amount))
  }
}

/** One of a server's tools, as the catalogue holds it. */
export function serverTool(
  { db, secrets, connections, elicitations }: ToolParts,
  server: StoredServer,
  known: KnownTool,
  unavailable: ProblemData | undefined,
): Tool {
  const original = known.definition.name
  const schema = schemaOf(known.definition)
  let checker: Promise<Checker> | undefined

  async function allowedDefinition({ identity }: ToolContext): Promise<Definition | undefined> {
    const rule = (await listRules(db, identity)).find(
      ({ pattern, decision }) => pattern === known.name && decision === 'allow',
    )
    return known.earlier.find(({ hash }) => hash === rule?.definitionHash)?.definition
  }

  async function run(args: Arguments, context: ToolContext): Promise<ToolResult> {
    const connection = connections.of(server.name)
    const call = async (session: Session): Promise<ToolResult> => {
      // The server may have been restarted, or have changed its list, since the gate looked.
      const current = connection.tool(original)
      if (!current) throw problems.toolGone(original)
      if (current.hash !== known.hash) throw problems.definitionChanged(original)
      const listener = { server: server.name, context, unasked: [] }
      const options = { signal: context.signal, onProgress: progressReporter(context, secrets) }
      const answer = await elicitations.during(listener, () =>
        session.request('tools/call', { name: original, arguments: args }, options),
      )
      return toolResult(answer, listener.unasked)
    }
    try {
      return await connection.use(call, context.signal)
    } catch (error) {
      if (!isProblem(error, 'mcp_no_answer')) throw error
      throw new Problem('outcome_unknown', outcomeUnknown(error.phrase).message)
    }
  }

  return {
    name: known.name,
    title: verbatim(original),
    // A hashed name may say nothing of what the tool is, or of whose it is.
    description:
      (isPlainName(known.name, original) ? '' : `[${server.name}: ${original}] `) +
      descriptionOf(known.definition),
    keywords: `${server.name} ${original}`,
    source: `mcp:${server.name}`,
    resources: resourcesOf(server.name, original),
    effect: 'external',
    // The server's hint decides only the order of calls, never whether one may run.
    concurrent: hintOf(known.definition) === 'read_only',
    schema,
    definitionHash: known.hash,
    unavailable: known.skipped ?? unavailable,
    async bind(given) {
      const args = (await (checker ??= checkerFor(schema)))(given)
      return {
        async prepare(context) {
          const allowed = known.earlier.length > 0 ? await allowedDefinition(context) : undefined
          return {
            get preview() {
              return previewCall(server, known, args, allowed)
            },
            run: () => run(args, context),
          }
        },
      }
    },
  }
}
