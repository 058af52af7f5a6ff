import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createApp } from '@main/app'
import { policySchema } from '@main/policy/policy'
import { memorySecrets } from '@main/secrets/memory'
import { createClient } from '@shared/contract/client'
import { startModelServer } from './model-server'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

async function scriptedModel() {
  const model = await startModelServer()
  onTestFinished(model.close)
  return model
}

/**
 * A whole core that lasts for one test, signed in to the demo company unless `demo` is false.
 * Options: `model` (null for none), `env`, `policy`, `hasWindow`, `dataFolder`, `secrets`, `fetch`, `mcpTimings`.
 */
export async function startApp(options = {}) {
  const {
    demo = true,
    hasWindow = false,
    dataFolder = temporaryFolder(),
    secrets = memorySecrets(),
  } = options
  const model = options.model === undefined ? await scriptedModel() : options.model
  const opened = []
  const host = {
    dataFolder,
    demo,
    hasWindow,
    env: { ...model?.env, ...options.env },
    createFetch: () => options.fetch ?? fetch,
    openExternal: async (url) => void opened.push(url.href),
  }
  const core = await createApp(host, {
    secrets,
    mcpTimings: options.mcpTimings,
    policy: options.policy && policySchema.parse(options.policy),
  })
  let closing
  const close = () => (closing ??= core.close())
  onTestFinished(close)

  const events = []
  core.subscribe((event) => events.push(event))
  const api = createClient(core)

  async function outcome(conversationId) {
    const ended = await api('turn.outcome', { conversationId })
    const pending = ended.calls.filter(({ status }) => status === 'pending')
    return { ...ended, conversationId, status: ended.turn.status, pending }
  }
  async function decide(calls, verdict) {
    const verdicts = [calls].flat().map(({ id, revision }) => ({ id, revision, ...verdict }))
    const rows = await api('approval.decide', { verdicts })
    return { ...(await outcome(rows[0].call.conversationId)), rows }
  }
  const conversationFor = async ({ conversationId, resources }) =>
    conversationId ?? (await api('conversation.create', { resources })).id

  return {
    core,
    api,
    model,
    events,
    /** Addresses that the core sent to the person's browser. */
    opened,
    dataFolder,
    secrets,
    close,
    outcome,
    /** Runs a turn to its end or its pause. Options: `conversationId`, `resources`, `dryRun`, `attachments`, `replaces`. */
    async ask(text, where = {}) {
      const conversationId = await conversationFor(where)
      await api('turn.send', {
        conversationId,
        text,
        dryRun: where.dryRun,
        replaces: where.replaces,
        attachments: where.attachments,
      })
      return outcome(conversationId)
    },
    /** Runs one tool through the gate, with no model. */
    async call(tool, args = {}, where = {}) {
      const conversationId = await conversationFor(where)
      await api('turn.call', { conversationId, tool, arguments: args, alone: where.resources === undefined })
      return outcome(conversationId)
    },
    approve: (calls, more) => decide(calls, { verdict: 'approve', ...more }),
    reject: (calls, reason) => decide(calls, { verdict: 'reject', reason }),
    /** Signs in to a stand-in or a real server, `{ url, publicKey?, clientId? }`. */
    signIn: (
      { url, publicKey, clientId },
      { userName = 'admin', password = 'admin123', tenantId = '000000' } = {},
    ) =>
      api('account.signIn', { server: { address: url, publicKey, clientId }, userName, password, tenantId }),
    /** Quits, and starts again on the same data, keychain and model. */
    async restart(changes) {
      await close()
      return startApp({ ...options, dataFolder, secrets, model, ...changes })
    },
  }
}
