import { builtInTools } from '@main/backend/tools'
import { verbatim } from '@shared/phrase'
import heldOutText from './held-out.txt?raw'
import toolsText from './tools.txt?raw'
import tuningText from './tuning.txt?raw'

const rows = (text) =>
  text
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split(' | '))

export const inventedTools = rows(toolsText).map(([name, description, parameters]) => ({
  name,
  title: verbatim(name),
  description,
  source: 'mcp:invented',
  resources: ['mcp:invented', `mcp:invented/${name}`],
  effect: 'external',
  schema: {
    type: 'object',
    properties: Object.fromEntries(parameters.split(' ').map((parameter) => [parameter, { type: 'string' }])),
  },
}))

export const corpus = [...builtInTools(null), ...inventedTools]
export const tuning = rows(tuningText)
export const heldOut = rows(heldOutText)
