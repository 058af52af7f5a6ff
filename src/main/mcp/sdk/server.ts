import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Readable, Writable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { setImmediate } from 'node:timers/promises'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js'
import { isProblem, problemData } from '@shared/problem'
import type { Offer } from '../endpoint/exposure'
import { implementation, noValidation } from './implementation'

function serverFor(offer: Offer): Server {
  const server = new Server(implementation, {
    capabilities: { tools: {} },
    jsonSchemaValidator: noValidation,
  })
  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: (await offer.tools()).map(({ name, description, schema }) => ({
      name,
      description,
      inputSchema: { ...schema, type: 'object' as const },
      annotations: { readOnlyHint: true },
    })),
  }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    try {
      const { text } = await offer.call({ tool: params.name, arguments: params.arguments ?? {} }, signal)
      return { content: [{ type: 'text', text }] }
    } catch (error) {
      if (isProblem(error, 'not_exposed')) throw new McpError(ErrorCode.InvalidParams, error.message)
      return { content: [{ type: 'text', text: problemData(error).message.en }], isError: true }
    }
  })
  return server
}

/** A server for each request and no sessions, so that nothing outlasts a revoked token. */
export async function answerHttp(
  offer: Offer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const server = serverFor(offer)
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  })
  response.on('close', () => void server.close())
  await server.connect(transport)
  await transport.handleRequest(request, response)
}

/** Serves until the input has ended and every request has its answer. */
export async function serveStdio(offer: Offer, input: Readable, output: Writable): Promise<void> {
  const underWay = new Set<Promise<unknown>>()
  const tracked = <Value>(work: Promise<Value>): Promise<Value> => {
    underWay.add(work)
    return work.finally(() => underWay.delete(work))
  }
  const server = serverFor({
    tools: () => tracked(offer.tools()),
    call: (request) => tracked(offer.call(request)),
  })
  await server.connect(new StdioServerTransport(input, output))
  await finished(input, { writable: false })
  await setImmediate()
  await Promise.allSettled(underWay)
  await setImmediate()
  await server.close()
}
