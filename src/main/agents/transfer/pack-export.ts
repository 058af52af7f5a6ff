import { entryAgentKey } from '@shared/agent'
import type { TransferredFile } from '@shared/contract/route'
import { keysOfType } from '@shared/resource'
import type { OperationShelf } from '../../backend/operations/shelf'
import { entryOf } from '../editing'
import { definitionsOf, type Snapshot } from '../library'
import { expandPacks } from '../scope'
import { packFormat, type PackFile, type ServerSketch } from './pack-format'

/** The parts that keep what a pack may carry besides its own definitions. */
export interface Neighbours {
  readonly operations?: OperationShelf
  /** How an MCP server is started or reached, with no secret. */
  describeServer?(key: string): Promise<ServerSketch | undefined>
}

/** One file that stands alone: packs within the pack are opened, and nothing points into this data folder. */
export async function exportPack(
  library: Snapshot,
  key: string,
  neighbours: Neighbours,
): Promise<TransferredFile> {
  const { definition: pack } = entryOf(library.packs, key)
  const resources = [...expandPacks(library, pack.resources)].filter((held) => !held.startsWith('pack:'))
  const expertKeys = keysOfType(resources, 'expert').filter((expert) => expert !== entryAgentKey)
  const experts = definitionsOf(library.agents, expertKeys)
  const skills = definitionsOf(library.skills, [
    ...keysOfType(resources, 'skill'),
    ...experts.flatMap((e) => e.skills),
  ])
  const toolNames = [
    ...keysOfType(resources, 'tool'),
    ...[...experts, ...skills].flatMap(({ tools }) => tools),
  ]

  const mcpServers: PackFile['mcpServers'] = {}
  for (const [server = ''] of keysOfType(resources, 'mcp').map((named) => named.split('/'))) {
    const sketch = await neighbours.describeServer?.(server)
    if (sketch) mcpServers[server] = sketch
  }

  const file: PackFile = {
    format: packFormat,
    ...pack,
    resources,
    experts: experts.map(({ modelId: _local, promptVersion: _counted, ...expert }) => expert),
    skills,
    operations: (await neighbours.operations?.packed(toolNames)) ?? [],
    mcpServers,
  }
  return {
    name: `${key}.deskhand.json`,
    base64: Buffer.from(`${JSON.stringify(file, null, 2)}\n`).toString('base64'),
  }
}
