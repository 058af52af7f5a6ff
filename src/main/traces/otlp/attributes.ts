import type { Attributes } from '@opentelemetry/api'
import type { CallSpan, StepSpan } from '@shared/contract/traces'
import type { ProblemData } from '@shared/problem'

/** The conventions' names, for the providers that Deskhand names otherwise. */
const providerNames: Readonly<Record<string, string>> = {
  gemini: 'gcp.gemini',
  azure: 'azure.ai.openai',
  moonshot: 'moonshot_ai',
}

/** The SDK keeps a key whose value is undefined. */
export function present(attributes: Record<string, Attributes[string] | null>): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value != null)) as Attributes
}

/** The code alone, since a message may quote a record. */
export function errorOf(problem: ProblemData | null): Attributes {
  return present({ 'error.type': problem?.code })
}

export function modelOf(step: Pick<StepSpan, 'provider' | 'model' | 'agentKey' | 'purpose'>): Attributes {
  return present({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': step.provider && (providerNames[step.provider] ?? step.provider),
    'gen_ai.request.model': step.model,
    'gen_ai.agent.name': step.agentKey,
    'deskhand.purpose': step.purpose,
  })
}

/** A name that the model made up is its own text, and could be anything. */
export function nameOf({ kind, name, problem }: CallSpan): string {
  return problem?.code === (kind === 'expert' ? 'bad_arguments' : 'unknown_tool') ? 'unknown' : name
}
