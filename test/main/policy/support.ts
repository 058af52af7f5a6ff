import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../../support/app'

/** Writes text, bytes or an object as a policy file, with further JSON files beside it, and gives its path. */
export function policyFile(content, beside = {}) {
  const folder = temporaryFolder()
  for (const [name, value] of Object.entries({ 'policy.json': content, ...beside })) {
    writeFileSync(
      join(folder, name),
      typeof value === 'string' || Buffer.isBuffer(value) ? value : JSON.stringify(value),
    )
  }
  return join(folder, 'policy.json')
}
