import type { Foundation } from '../foundation'
import type { Timings } from '../mcp/timings'
import type { Models } from '../models/models'
import type { Tool } from '../tools/tool'

/** Parts that an evaluation, a test or a benchmark puts in place of the real ones. */
export interface Overrides extends Partial<Pick<Foundation, 'db' | 'policy' | 'secrets'>> {
  readonly mcpTimings?: Timings
  readonly models?: Models
  /** Further built-in tools. */
  readonly tools?: readonly Tool[]
}
