import { z } from 'zod'
import { callSchema } from '../call'
import { turnSchema } from '../conversation'
import { visitSchema } from '../flow'
import { phraseSchema } from '../phrase'
import { problemSchema } from '../problem'
import { usageSchema } from '../usage'
import { idSchema, noInput, noOutput, route } from './route'

/** For this long a trace keeps its times and requests. */
export const traceDays = 30

/** An attempt that the model's server did not answer, after which the request was sent again. */
const retrySchema = z.object({ model: z.string(), cause: z.string(), status: z.number().nullable() })
export type Retry = z.infer<typeof retrySchema>

const span = {
  id: z.string(),
  /** Null directly under the turn. */
  parentId: z.string().nullable(),
  startedAt: z.number(),
  endedAt: z.number(),
  problem: problemSchema.nullable(),
  output: z.string(),
}

const spanSchema = z.discriminatedUnion('kind', [
  z.object({
    ...span,
    kind: z.literal('step'),
    purpose: z.enum(['step', 'summary', 'title']),
    model: z.string().nullable(),
    /** Null if no request left the computer, or its record has expired. */
    provider: z.string().nullable(),
    agentKey: z.string().nullable(),
    promptVersion: z.number().nullable(),
    /** From `startedAt`, so any retries are within it. */
    firstTokenMs: z.number().nullable(),
    retries: z.array(retrySchema),
    usage: usageSchema.nullable(),
    reasoning: z.string(),
    /** The ids of the calls that it made. */
    calls: z.array(z.string()),
  }),
  z.object({
    ...span,
    kind: z.enum(['call', 'expert']),
    /** The tool's name, or the expert's key. */
    name: z.string(),
    title: phraseSchema,
    status: callSchema.shape.status,
    /** The arguments, as JSON. */
    input: z.string(),
    decision: z.enum(['accepted', 'refused']).nullable(),
    /** How long it waited for the person, which lies before `startedAt`. */
    waitedMs: z.number().nullable(),
  }),
  z.object({
    ...span,
    kind: z.literal('node'),
    name: z.string(),
    title: phraseSchema,
    status: visitSchema.shape.status,
  }),
])
export type Span = z.infer<typeof spanSchema>
export type StepSpan = Extract<Span, { kind: 'step' }>
export type CallSpan = Extract<Span, { kind: 'call' | 'expert' }>

const ratingSchema = z.enum(['good', 'bad'])
export type Rating = z.infer<typeof ratingSchema>

const reactionSchema = z.object({
  rating: ratingSchema.nullable(),
  /** The person asked for another version of the turn. */
  retried: z.boolean(),
  /** What they wrote next. */
  followUp: z.string().nullable(),
})
export type Reaction = z.infer<typeof reactionSchema>

const traceSchema = z.object({
  turn: turnSchema,
  /** The key of the flow that the turn ran. */
  flow: z.string().nullable(),
  question: z.string(),
  answer: z.string(),
  endedAt: z.number(),
  expired: z.boolean(),
  /** Each one after its parent and its earlier siblings. */
  spans: z.array(spanSchema),
  reaction: reactionSchema,
})
export type Trace = z.infer<typeof traceSchema>

const percentilesSchema = z.object({ p50: z.number(), p99: z.number() }).nullable()

const figuresSchema = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number(),
  cost: z.number().nullable(),
  estimated: z.boolean(),
  turns: z.number(),
  steps: z.number(),
  latencyMs: percentilesSchema,
  firstTokenMs: percentilesSchema,
  callsDone: z.number(),
  callsFailed: z.number(),
  accepted: z.number(),
  refused: z.number(),
})
export type Figures = z.infer<typeof figuresSchema>

const groupingSchema = z.enum(['day', 'agent', 'model'])
export type Grouping = z.infer<typeof groupingSchema>

const insightsSchema = z.object({
  by: groupingSchema,
  total: figuresSchema,
  /** An empty key holds the calls that no model made: a flow's, or the person's own. */
  groups: z.array(figuresSchema.extend({ key: z.string() })),
  /** The commonest first, each with its latest message. */
  errors: z.array(
    z.object({ tool: z.string(), title: phraseSchema, problem: problemSchema, count: z.number() }),
  ),
})
export type Insights = z.infer<typeof insightsSchema>

const collectorSchema = z.object({ endpoint: z.string().trim().max(2000), includeContent: z.boolean() })
export type Collector = z.infer<typeof collectorSchema>

const telemetrySchema = z.object({
  collector: collectorSchema.nullable(),
  /** The values stay in the keychain. */
  headerNames: z.array(z.string()),
  /** IT's policy names the collector, or forbids any. */
  managed: z.boolean(),
  /** Why the latest export failed. */
  problem: problemSchema.nullable(),
})
export type Telemetry = z.infer<typeof telemetrySchema>

const ofTurn = z.object({ turnId: idSchema })

export const traceContract = {
  'trace.get': route(ofTurn, traceSchema),
  /** The body that a step last sent, less secrets and the bytes of images. Null if none is kept. */
  'trace.request': route(z.object({ spanId: idSchema }), z.string().nullable()),
  'trace.rating': route(ofTurn, ratingSchema.nullable()),
  'trace.rate': route(ofTurn.extend({ rating: ratingSchema.nullable() }), noOutput),
  'insights.summary': route(
    z.object({ days: z.int().min(1).max(traceDays), by: groupingSchema }),
    insightsSchema,
  ),
  'telemetry.get': route(noInput, telemetrySchema),
  /** `headers` has a `Name: value` on each line. Without it, those saved for the same address stay. */
  'telemetry.set': route(
    z.object({ collector: collectorSchema.nullable(), headers: z.string().max(10_000).optional() }),
    noOutput,
  ),
  /** Sends the collector an export with nothing in it, and throws if it is not taken. */
  'telemetry.test': route(noInput, noOutput),
}
