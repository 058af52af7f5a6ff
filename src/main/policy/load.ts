import { resolve } from 'node:path'
import type { Environment } from '../host'
import { narrow } from './narrow'
import { noPolicy, type Policy } from './policy'
import { readPolicyFile, type PolicyFile } from './policy-file'

export interface LoadedPolicy {
  readonly policy: Policy
  readonly system?: PolicyFile
  readonly further?: PolicyFile
}

/** Not taken from %ProgramData% or any other variable, which a person could point elsewhere. */
export function systemPolicyPath(platform: NodeJS.Platform = process.platform): string {
  if (platform === 'win32') return String.raw`C:\ProgramData\Deskhand\policy.json`
  if (platform === 'darwin') return '/Library/Application Support/Deskhand/policy.json'
  return '/etc/deskhand/policy.json'
}

export async function loadPolicy(env: Environment, systemPath = systemPolicyPath()): Promise<LoadedPolicy> {
  const system = await readPolicyFile(systemPath, { optional: true })
  const further = env.DESKHAND_POLICY ? await readPolicyFile(resolve(env.DESKHAND_POLICY)) : undefined
  const set = system?.policy ?? noPolicy
  return { policy: further ? narrow(set, further) : set, system, further }
}
