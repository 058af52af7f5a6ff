import { resolve } from 'node:path'
import envPaths from 'env-paths'
import type { Environment } from '@main/host'

/** The same in every host, so that commands act as the account that the window is signed in to. */
export function dataFolder(env: Environment): string {
  return resolve(env.DESKHAND_HOME || envPaths('deskhand', { suffix: '' }).data)
}
