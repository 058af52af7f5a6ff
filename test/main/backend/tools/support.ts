import { expect } from 'vitest'
import { adminName, adminPassword } from '../../../contract/support/contract'
import { startApp } from '../../../support/app'

const tenantLists = new Map<string, Promise<string>>()

/** A real server allows twenty tenant lists a minute, and each sign-in asks for one. */
async function sparingFetch(url, init) {
  if (!String(url).endsWith('/auth/tenant/list')) return fetch(url, init)
  const key = String(url)
  if (!tenantLists.has(key))
    tenantLists.set(
      key,
      fetch(url, init).then((response) => response.text()),
    )
  return new Response(await tenantLists.get(key), { headers: { 'content-type': 'application/json' } })
}

const withData = (call) => ({ ...call, data: JSON.parse(call.result.text) })

/** A whole app, signed in to a server, whose tools are called through the gate. */
export async function openDesk(server, userName = adminName, password = adminPassword, tenantId = '000000') {
  const app = await startApp({ demo: false, hasWindow: true, fetch: sparingFetch })
  await app.signIn(server, { userName, password, tenantId })

  async function call(tool, args, status) {
    const [made] = (await app.call(tool, args)).calls
    expect(made.status, `${tool}: ${made.problem?.message.en}`).toBe(status)
    return made
  }
  async function approve(pending) {
    const { call: ran } = (await app.approve(pending)).rows[0]
    expect(ran.status, `${ran.tool}: ${ran.problem?.message.en}`).toBe('done')
    return { ...withData(ran), preview: pending.approval.preview }
  }
  const propose = (tool, args) => call(tool, args, 'pending')
  const change = async (tool, args) => approve(await propose(tool, args))

  return {
    app,
    propose,
    approve,
    change,
    /** The call, with the model's text parsed as `data`. */
    read: async (tool, args = {}) => withData(await call(tool, args, 'done')),
    /** Why a call was refused before anyone was asked to approve it. */
    async refusal(tool, args) {
      const { approval, problem } = await call(tool, args, 'failed')
      expect(approval).toBeNull()
      return `${problem.code}: ${problem.message.en}`
    },
    undo: ({ undo }) => change(undo.tool, undo.arguments),
    passwords: () => app.events.filter(({ type }) => type === 'password'),
  }
}

const english = (cell) => cell?.en ?? cell

/** A preview's changed fields, as `{ label: [before, after] }`. */
export const changesOf = ({ changes }) =>
  Object.fromEntries(
    changes
      .filter((change) => 'before' in change)
      .map(({ label, before, after }) => [label.en, [english(before), english(after)]]),
  )

/** Everything that a preview shows, as `{ label: value }`. */
export const shownBy = ({ changes }) =>
  Object.fromEntries(changes.map(({ label, before, after }) => [label.en, english(after ?? before)]))

export const effectsOf = ({ effects }) => effects.map(({ en }) => en).join(' ')

export const idsOf = (rows, key) => rows.map((row) => String(row[key])).sort()
