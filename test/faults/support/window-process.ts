import { createClient } from '@shared/contract/client'
import { httpPaths } from '@shared/contract/transport'
import { startDeskhand } from '../../e2e/support/deskhand'

/** The built app as a process of its own, called as its window calls it. */
export async function startWindowProcess(env, start = startDeskhand) {
  const running = start(['--browser', '--no-open'], env)
  const address = new URL((await running.printed(/^(.+)\n/))[1])
  const headers = { authorization: `Bearer ${new URLSearchParams(address.hash.slice(1)).get('token')}` }
  const post = async (body) =>
    (await fetch(new URL(httpPaths.invoke, address), { method: 'POST', headers, body })).json()
  const client = createClient({ invoke: (route, input) => post(JSON.stringify({ route, input })) })
  return { ...running, address, client }
}
