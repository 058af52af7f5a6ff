import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Call, CallRequest } from '@shared/call'
import type { Bridge } from '@shared/contract'
import { createClient, type Client } from '@shared/contract/client'
import type { Outcome } from '@shared/contract/turns'
import type { Identity } from '@shared/identity'
import { matchesAny } from '@shared/patterns'
import { demoIdentity } from '../backend/account'
import type { Tenant } from '../demo/company/company'
import { seeded } from '../demo/company/seed-data/seeder'
import { storedCompany } from '../demo/stored-company'
import type { Foundation } from '../foundation'
import type { Host } from '../host'
import type { Models } from '../models/models'
import { memorySecrets } from '../secrets/memory'
import { openDatabase } from '../store/open'
import type { Middleware } from '../tools/middleware'

/** All that a throwaway core shares with the person's own. */
export interface ThrowawayNeeds extends Pick<Foundation, 'policy' | 'fetch'> {
  readonly models: Models
  /** The composition root itself. */
  startCore(
    host: Host,
    parts: Pick<Foundation, 'db' | 'policy' | 'secrets'> & { models: Models },
  ): Promise<Bridge & { close(): Promise<void> }>
}

/** A core whose only backend is a fresh demo company. Nowhere else does code decide an approval. */
export interface Throwaway {
  readonly client: Client
  company(): Promise<Tenant>
  actAs(userName: string): Promise<unknown>
  /** Follows a turn to its end. It rejects the approvals of these tools, and approves the rest. */
  finish(conversationId: string, reject: readonly string[]): Promise<Outcome>
  call(request: CallRequest): Promise<Call>
}

/** The person's models, with every request counted against the person's quota. */
function lentModels(models: Models, identity: Identity): Models {
  const charge: Middleware = {
    model: (invocation, next) => next({ ...invocation, request: { ...invocation.request, identity } }),
  }
  return { ...models, middleware: [charge, ...models.middleware], close: async () => undefined }
}

function drive(client: Client, company: Throwaway['company']): Throwaway {
  async function finish(conversationId: string, reject: readonly string[]): Promise<Outcome> {
    for (;;) {
      const outcome = await client('turn.outcome', { conversationId })
      const verdicts = outcome.calls
        .filter(({ status }) => status === 'pending')
        .map(({ id, revision, tool }) => ({
          id,
          revision,
          verdict: matchesAny(reject, tool) ? ('reject' as const) : ('approve' as const),
        }))
      if (verdicts.length === 0) return outcome
      const rows = await client('approval.decide', { verdicts })
      // A verdict that moves nothing would be given for ever.
      const isStuck = rows.every(({ call }, index) => call.revision === verdicts[index]?.revision)
      if (isStuck) await client('turn.stop', { conversationId })
    }
  }
  return {
    client,
    company,
    finish,
    actAs: (userName) => client('account.enterDemo', { key: demoIdentity({ userName }).id }),
    async call(request) {
      const { id: conversationId } = await client('conversation.create', {})
      await client('turn.call', { conversationId, ...request, alone: true })
      return seeded((await finish(conversationId, [])).calls[0])
    },
  }
}

/** It gets no environment, keychain or data of the person's, so it knows of no other backend or MCP server. */
export async function withThrowaway<Result>(
  { policy, fetch, models, startCore }: ThrowawayNeeds,
  payer: Identity,
  work: (throwaway: Throwaway) => Promise<Result>,
): Promise<Result> {
  const dataFolder = await mkdtemp(join(tmpdir(), 'deskhand-eval-'))
  try {
    const db = await openDatabase(null)
    const core = await startCore(
      {
        dataFolder,
        env: {},
        demo: true,
        hasWindow: false,
        createFetch: () => fetch,
        openExternal: async () => undefined,
      },
      {
        db,
        // Failures that a case invites would spoil the figures in the company's monitoring.
        policy: { ...policy, telemetry: false },
        secrets: memorySecrets(),
        models: lentModels(models, payer),
      },
    )
    const storage = storedCompany(db)
    const company = async (): Promise<Tenant> => seeded((await storage.read()).tenants[0])
    return await work(drive(createClient(core), company)).finally(() => core.close())
  } finally {
    await rm(dataFolder, { recursive: true, force: true, maxRetries: 5 })
  }
}
