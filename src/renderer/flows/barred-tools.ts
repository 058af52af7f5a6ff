import type { FlowListing } from '@shared/contract/flows'
import type { ToolListing } from '@shared/tool'

/** The tools that a flow needs and the person may not use. One that is merely off, the flow switches on. */
export function barredTools(flow: FlowListing, catalogue: readonly ToolListing[] = []): ToolListing[] {
  return catalogue.filter(
    ({ name, hidden }) => flow.tools.includes(name) && hidden && hidden.code !== 'not_in_set',
  )
}
