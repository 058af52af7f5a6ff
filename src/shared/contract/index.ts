import type { z } from 'zod'
import type { AppEvent } from '../events'
import type { ProblemData } from '../problem'
import { accountContract } from './accounts'
import { approvalContract } from './approvals'
import { auditContract } from './audit'
import { backupContract } from './backup'
import { conversationContract } from './conversations'
import { doctorContract } from './doctor'
import { evalContract } from './evals'
import { exportContract } from './export'
import { flowContract } from './flows'
import { knowledgeContract } from './knowledge'
import { libraryContract } from './library'
import { mcpContract } from './mcp'
import { modelContract } from './models'
import { newsContract } from './news'
import { operationContract } from './operations'
import { policyContract } from './policy'
import { privacyContract } from './privacy'
import { settingsContract } from './settings'
import { toolContract } from './tools'
import { traceContract } from './traces'
import { turnContract } from './turns'
import { updateContract } from './updates'

/** Everything that a window or a command can ask of the core. */
export const contract = {
  ...accountContract,
  ...approvalContract,
  ...auditContract,
  ...backupContract,
  ...conversationContract,
  ...doctorContract,
  ...evalContract,
  ...exportContract,
  ...flowContract,
  ...knowledgeContract,
  ...libraryContract,
  ...mcpContract,
  ...modelContract,
  ...newsContract,
  ...operationContract,
  ...policyContract,
  ...privacyContract,
  ...settingsContract,
  ...toolContract,
  ...traceContract,
  ...turnContract,
  ...updateContract,
}

export type Contract = typeof contract
export type RouteName = keyof Contract
export type Input<Name extends RouteName> = z.input<Contract[Name]['input']>
export type Output<Name extends RouteName> = z.output<Contract[Name]['output']>

/** Errors cross a transport as values, because IPC keeps nothing of a thrown one but its text. */
export type Reply = { ok: true; value: unknown } | { ok: false; problem: ProblemData }

/** What each host carries between the core and its user. */
export interface Bridge {
  invoke(route: string, input: unknown): Promise<Reply>
  subscribe(listener: (event: AppEvent) => void): () => void
}
