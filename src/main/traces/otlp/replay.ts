import {
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace as tracing,
  type Attributes,
  type Context,
  type Tracer,
} from '@opentelemetry/api'
import { entryAgentKey } from '@shared/agent'
import type { CallSpan, Span, StepSpan, Trace } from '@shared/contract/traces'
import { errorOf, modelOf, nameOf, present } from './attributes'

/** A span in the GenAI conventions. All that a person, a model or a record said is in `content`. */
interface Described {
  readonly name: string
  readonly kind?: SpanKind
  readonly attributes: Attributes
  readonly content: Attributes
}

const said = (role: string, content: string, more?: object): string =>
  JSON.stringify([{ role, parts: [{ type: 'text', content }], ...more }])

const exchange = (input: string, output: string): Attributes => ({
  'gen_ai.input.messages': said('user', input),
  'gen_ai.output.messages': said('assistant', output, { finish_reason: 'stop' }),
})

function describeTurn({ turn, flow, question, answer }: Trace): Described {
  const [operation, key, name] = flow
    ? ['invoke_workflow', 'gen_ai.workflow.name', flow]
    : ['invoke_agent', 'gen_ai.agent.name', entryAgentKey]
  return {
    name: `${operation} ${name}`,
    attributes: {
      'gen_ai.operation.name': operation,
      [key]: name,
      'deskhand.turn.id': turn.id,
      'deskhand.status': turn.status,
    },
    content: exchange(question, answer),
  }
}

function describeStep(step: StepSpan): Described {
  const { model, usage, promptVersion, firstTokenMs, retries, output, calls, problem } = step
  const ending = problem ? 'error' : calls.length > 0 ? 'tool_call' : 'stop'
  return {
    name: model ? `chat ${model}` : 'chat',
    kind: SpanKind.CLIENT,
    attributes: present({
      ...modelOf(step),
      'gen_ai.usage.input_tokens': usage?.inputTokens,
      'gen_ai.usage.output_tokens': usage?.outputTokens,
      'gen_ai.usage.cache_read.input_tokens': usage?.cachedTokens,
      'gen_ai.response.time_to_first_chunk': firstTokenMs && firstTokenMs / 1000,
      'deskhand.prompt.version': promptVersion,
      'deskhand.retries': retries.length,
    }),
    content: { 'gen_ai.output.messages': said('assistant', output, { finish_reason: ending }) },
  }
}

function describeCall(call: CallSpan): Described {
  const { kind, id, status, decision, input, output } = call
  const name = nameOf(call)
  const outcome = present({ 'deskhand.status': status, 'deskhand.approval': decision })
  return kind === 'expert'
    ? {
        name: `invoke_agent ${name}`,
        attributes: { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': name, ...outcome },
        content: exchange(input, output),
      }
    : {
        name: `execute_tool ${name}`,
        attributes: {
          'gen_ai.operation.name': 'execute_tool',
          'gen_ai.tool.name': name,
          'gen_ai.tool.call.id': id,
          ...outcome,
        },
        content: { 'gen_ai.tool.call.arguments': input, 'gen_ai.tool.call.result': output },
      }
}

function describe(span: Span): Described {
  if (span.kind === 'step') return describeStep(span)
  if (span.kind !== 'node') return describeCall(span)
  return {
    name: `node ${span.name}`,
    attributes: { 'deskhand.node': span.name, 'deskhand.status': span.status },
    content: { 'deskhand.node.output': span.output },
  }
}

/** Makes spans of a stored trace, so that a turn which waited for days, across restarts, is still one trace. */
export function replay(tracer: Tracer, trace: Trace, includeContent: boolean): void {
  const { turn } = trace

  function emit(
    { name, kind, attributes, content }: Described,
    { startedAt, endedAt, problem }: Pick<Span, 'startedAt' | 'endedAt' | 'problem'>,
    parent: Context,
  ): Context {
    const span = tracer.startSpan(name, { kind, startTime: new Date(startedAt) }, parent)
    span.setAttributes({
      ...attributes,
      ...errorOf(problem),
      ...(includeContent && content),
      'gen_ai.conversation.id': turn.conversationId,
    })
    if (problem) span.setStatus({ code: SpanStatusCode.ERROR })
    span.end(new Date(endedAt))
    return tracing.setSpan(parent, span)
  }

  const root = emit(
    describeTurn(trace),
    { ...trace, startedAt: turn.createdAt, problem: turn.problem },
    ROOT_CONTEXT,
  )
  const contexts = new Map<string | null, Context>()
  for (const span of trace.spans)
    contexts.set(span.id, emit(describe(span), span, contexts.get(span.parentId) ?? root))
}
