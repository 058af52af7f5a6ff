import type { traceContract } from '@shared/contract/traces'
import { problemData, type ProblemData } from '@shared/problem'
import type { Routes } from '../../dispatch'
import type { Foundation } from '../../foundation'
import { post, type Signal } from './collector'
import type { Exporter } from './exporter'
import { CollectorSettings } from './settings'

export interface TelemetryPart {
  /** Does the work in the background if export is on. A failure shows in the settings, and nowhere else. */
  send(work: (exporter: Exporter) => void | Promise<void>): void
  readonly routes: Pick<Routes<typeof traceContract>, 'telemetry.get' | 'telemetry.set' | 'telemetry.test'>
  close(): Promise<void>
}

export function createTelemetry(foundation: Foundation): TelemetryPart {
  const settings = new CollectorSettings(foundation)
  const sending = new Set<Promise<void>>()
  let exporter: Promise<Exporter | null> | undefined
  let problem: ProblemData | null = null

  function note(next: ProblemData | null): void {
    const changed = next?.code !== problem?.code
    problem = next
    if (changed) foundation.events.changed('settings')
  }

  async function deliver(endpoint: string, signal: Signal, body: Uint8Array): Promise<void> {
    try {
      await post(foundation.fetch, { endpoint, headers: await settings.headers(endpoint) }, signal, body)
      note(null)
    } catch (error) {
      note(problemData(error))
      throw error
    }
  }

  async function start(): Promise<Exporter | null> {
    const { collector } = await settings.get()
    if (!collector) return null
    const { createExporter } = await import('./exporter')
    return createExporter(collector, (signal, body) => deliver(collector.endpoint, signal, body))
  }

  async function stop(): Promise<void> {
    while (sending.size > 0) await Promise.all(sending)
    await exporter?.then((started) => started?.close()).catch(() => undefined)
    exporter = undefined
  }

  return {
    send(work) {
      const sent: Promise<void> = (exporter ??= start())
        .then((started) => (started ? work(started) : undefined))
        .catch((error: unknown) => note(problemData(error)))
        .finally(() => sending.delete(sent))
      sending.add(sent)
    },
    routes: {
      'telemetry.get': async () => ({ ...(await settings.get()), problem }),
      async 'telemetry.set'({ collector, headers }) {
        // What was gathered goes to the collector that it was gathered for.
        await stop()
        await settings.set(collector, headers)
        await stop()
        problem = null
        foundation.events.changed('settings')
      },
      async 'telemetry.test'() {
        const { collector } = await settings.get()
        if (collector) await deliver(collector.endpoint, 'traces', new Uint8Array())
      },
    },
    close: stop,
  }
}
