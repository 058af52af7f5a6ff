import type { McpPrompt, ServerConfig } from '@shared/contract/mcp'
import type { ProblemData } from '@shared/problem'
import type { Sql } from './database'

/** A tool as its server lists it. */
export type Definition = { readonly name: string } & Readonly<Record<string, unknown>>

export interface Version {
  readonly hash: string
  readonly definition: Definition
}

export interface KnownTool extends Version {
  /** The name that a model knows it by. */
  readonly name: string
  readonly skipped: ProblemData | null
  /** Newest first, to show what has changed since the person allowed it. */
  readonly earlier: readonly Version[]
}

export interface Listing {
  readonly tools: readonly KnownTool[]
  readonly prompts: readonly McpPrompt[]
}

export interface StoredServer {
  readonly name: string
  readonly config: ServerConfig
  readonly revision: string
  readonly enabled: boolean
  readonly trusted: boolean
  readonly listing: Listing | null
  readonly failure: ProblemData | null
}

interface Row {
  name: string
  config: string
  revision: string
  enabled: number
  trusted: number
  listing: string | null
  failure: string | null
}

function fromRow(row: Row): StoredServer {
  return {
    ...row,
    config: JSON.parse(row.config) as ServerConfig,
    enabled: row.enabled === 1,
    trusted: row.trusted === 1,
    listing: row.listing === null ? null : (JSON.parse(row.listing) as Listing),
    failure: row.failure === null ? null : (JSON.parse(row.failure) as ProblemData),
  }
}

export async function listServers(sql: Sql): Promise<StoredServer[]> {
  return (await sql.all<Row>('SELECT * FROM mcp_servers ORDER BY name')).map(fromRow)
}

export async function findServer(sql: Sql, name: string): Promise<StoredServer | undefined> {
  const row = await sql.get<Row>('SELECT * FROM mcp_servers WHERE name = ?', name)
  return row && fromRow(row)
}

export async function putServer(sql: Sql, server: StoredServer): Promise<void> {
  await sql.run(
    `INSERT OR REPLACE INTO mcp_servers (name, config, revision, enabled, trusted, listing, failure)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    server.name,
    JSON.stringify(server.config),
    server.revision,
    Number(server.enabled),
    Number(server.trusted),
    server.listing && JSON.stringify(server.listing),
    server.failure && JSON.stringify(server.failure),
  )
}

export async function saveFailure(sql: Sql, revision: string, failure: ProblemData | null): Promise<void> {
  await sql.run(
    'UPDATE mcp_servers SET failure = ? WHERE revision = ?',
    failure && JSON.stringify(failure),
    revision,
  )
}

export async function deleteServer(sql: Sql, name: string): Promise<void> {
  await sql.run('DELETE FROM mcp_servers WHERE name = ?', name)
}

export interface GivenName {
  readonly name: string
  readonly server: string
  readonly original: string
}

export function listToolNames(sql: Sql): Promise<GivenName[]> {
  return sql.all<GivenName>('SELECT name, server, original FROM mcp_tool_names')
}

export async function insertToolName(sql: Sql, { name, server, original }: GivenName): Promise<void> {
  await sql.run(
    'INSERT INTO mcp_tool_names (name, server, original) VALUES (?, ?, ?)',
    name,
    server,
    original,
  )
}
