import { randomUUID } from 'node:crypto'
import {
  ProtobufMetricsSerializer,
  ProtobufTraceSerializer,
  type ISerializer,
} from '@opentelemetry/otlp-transformer'
import { resourceFromAttributes } from '@opentelemetry/resources'
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics'
import {
  AlwaysOnSampler,
  TracerProvider,
  BatchSpanProcessor,
  type SpanExporter,
} from '@opentelemetry/sdk-trace'
import type { Collector, Rating, Trace } from '@shared/contract/traces'
import { version } from '../../../../package.json'
import type { StepRecord } from '../../store/traces'
import type { Signal } from './collector'
import { createMetrics } from './metrics'
import { replay } from './replay'

export interface Exporter {
  steps(steps: readonly StepRecord[]): void
  /** A turn that has ended. */
  turn(trace: Trace): void
  rating(rating: Rating): void
  /** Sends what is left. */
  close(): Promise<void>
}

type Deliver = (signal: Signal, body: Uint8Array) => Promise<void>
type Done = Parameters<SpanExporter['export']>[1]

const maxAttributeLength = 32_000

/** The SDK's own exporters open their own sockets, past the proxy and the CA that the person has set. */
function sender<Batch>(signal: Signal, serializer: ISerializer<Batch, unknown>, deliver: Deliver) {
  return {
    export(batch: Batch, done: Done): void {
      deliver(signal, serializer.serializeRequest(batch) ?? new Uint8Array()).then(
        () => done({ code: 0 }),
        (error: Error) => done({ code: 1, error }),
      )
    },
    forceFlush: async (): Promise<void> => undefined,
    shutdown: async (): Promise<void> => undefined,
  }
}

export function createExporter({ includeContent }: Collector, deliver: Deliver): Exporter {
  const resource = resourceFromAttributes({
    'service.name': 'deskhand',
    'service.version': version,
    'service.instance.id': randomUUID(),
  })
  const tracers = new TracerProvider({
    resource,
    sampler: new AlwaysOnSampler(),
    spanLimits: { attributeValueLengthLimit: maxAttributeLength },
    spanProcessors: [
      new BatchSpanProcessor({ exporter: sender('traces', ProtobufTraceSerializer, deliver) }),
    ],
  })
  const meters = new MeterProvider({
    resource,
    readers: [
      new PeriodicExportingMetricReader({ exporter: sender('metrics', ProtobufMetricsSerializer, deliver) }),
    ],
  })
  const tracer = tracers.getTracer('deskhand', version)
  const metrics = createMetrics(meters.getMeter('deskhand', version))

  return {
    ...metrics,
    turn(trace) {
      replay(tracer, trace, includeContent)
      metrics.turn(trace)
    },
    async close() {
      await Promise.allSettled([tracers.shutdown(), meters.shutdown()])
    },
  }
}
