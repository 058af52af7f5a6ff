import { SseError } from '@modelcontextprotocol/sdk/client/sse.js'
import { StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { McpError, UrlElicitationRequiredError } from '@modelcontextprotocol/sdk/types.js'
import { Problem } from '@shared/problem'
import { rootCause } from '@main/root-cause'
import * as problems from '../problems'

const unsupportedRevision = /-32022|protocol version is not supported/

function httpStatus(error: unknown): number | undefined {
  if (error instanceof StreamableHTTPError || error instanceof SseError) return error.code
  const status =
    error instanceof Error && /^Error POSTing to endpoint \(HTTP (\d+)\)/.exec(error.message)?.[1]
  return status ? Number(status) : undefined
}

function describe(error: unknown): string {
  const status = httpStatus(error) ?? 0
  const text = rootCause(error)
    .replace(/^(?:(?:Streamable HTTP error|SSE error|Error POSTing to endpoint[^:]*|MCP error -?\d+): )+/, '')
    .replace(/<(?:!doctype|html)[^]*/i, 'a web page')
    .slice(0, 2000)
  return status >= 300 ? `HTTP ${status} ${text}`.trim() : text
}

export function startFailure(error: unknown): Problem {
  if (error instanceof Problem) return error
  return unsupportedRevision.test(rootCause(error))
    ? problems.newerRevision()
    : problems.cannotStart(describe(error))
}

/** Whether the address may speak the other HTTP transport. */
export function suggestsOtherTransport(error: unknown): boolean {
  return [400, 404, 405, 406].includes(httpStatus(error) ?? 0) && !unsupportedRevision.test(rootCause(error))
}

/** Tells a request that was turned down from one that may have been carried out. */
export function requestFailure(error: unknown): Problem {
  if (error instanceof Problem) return error
  if (error instanceof UrlElicitationRequiredError) {
    return problems.visitFirst(error.elicitations.map(({ url }) => url).join(' '))
  }
  if (error instanceof McpError) return problems.refused(describe(error))
  const status = httpStatus(error) ?? 0
  // The specification says 404, and servers built on the SDK's examples say 400.
  if (status === 404 || (status === 400 && /session|not initialized/i.test(describe(error))))
    return problems.sessionLost()
  return status >= 300 && status < 500 && status !== 408
    ? problems.refused(describe(error))
    : problems.brokeOff(describe(error))
}
