import { Problem } from '../problem'
import type { Bridge, Input, Output, RouteName } from '.'

export type Client = <Name extends RouteName>(route: Name, input: Input<Name>) => Promise<Output<Name>>

/** Typed calls over a bridge. A refusal is thrown as a `Problem`. */
export function createClient(bridge: Pick<Bridge, 'invoke'>): Client {
  return async <Name extends RouteName>(route: Name, input: Input<Name>) => {
    const reply = await bridge.invoke(route, input)
    if (!reply.ok) throw new Problem(reply.problem.code, reply.problem.message)
    return reply.value as Output<Name>
  }
}
