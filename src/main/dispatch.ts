import type { z } from 'zod'
import { contract, type Contract, type Reply } from '@shared/contract'
import type { Route } from '@shared/contract/route'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem, problemData } from '@shared/problem'
import type { FailureLog } from './log/failure-log'
import { parseOrRefuse } from './validation'

type Handler<R extends Route> = (
  input: z.output<R['input']>,
  identity: Identity,
) => Promise<z.input<R['output']>>

/** The handlers for one part of the contract. */
export type Routes<Part extends Record<string, Route>> = { [Name in keyof Part]: Handler<Part[Name]> }

/** Checks what comes in, and lets out only the fields that the contract declares. */
export async function dispatch(
  routes: Routes<Contract>,
  currentIdentity: () => Promise<Identity>,
  name: string,
  input: unknown,
  log?: Pick<FailureLog, 'error'>,
): Promise<Reply> {
  try {
    if (!Object.hasOwn(contract, name)) {
      throw new Problem(
        'unknown_route',
        phrase(`没有名为 ${name} 的操作。`, `There is no route named ${name}.`),
      )
    }
    const route: Route = contract[name as keyof Contract]
    const handler = routes[name as keyof Contract] as Handler<Route>
    const output = await handler(parseOrRefuse(route.input, input, 'bad_input'), await currentIdentity())
    return { ok: true, value: route.output.parse(output) }
  } catch (error) {
    if (Object.hasOwn(contract, name)) log?.error(name, error)
    return { ok: false, problem: problemData(error) }
  }
}
