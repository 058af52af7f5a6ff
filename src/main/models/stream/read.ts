import { createParser } from 'eventsource-parser'
import { isWebPage, networkFailure, refusal } from '../failure/classify'
import { Failure } from '../failure/failure'
import { parseJson } from '../../json'
import type { Watchdog } from '../watchdog'
import type { Assembled, Assembler } from './assembler'
import { eventParser } from './event-parser'

const maxBodyBytes = 128 * 2 ** 20

/** A body that held no event is a whole reply, an error, or no model's answer at all. */
function readWhole(body: string, assembler: Assembler): void {
  const whole = parseJson(body)
  if (whole === undefined) {
    const cutShort = !isWebPage(body) && /^\s*($|[:{]|data|event)/.test(body)
    throw new Failure(cutShort ? 'interrupted' : 'wrong_address')
  }
  assembler.push(whole)
  if (!assembler.finished) throw new Failure('wrong_address', body)
}

/** Goes by what the body holds, because gateways label streams as JSON and web pages as streams. */
export async function readReply(
  response: Response,
  assembler: Assembler,
  watchdog: Pick<Watchdog, 'heard' | 'done' | 'signal'>,
): Promise<Assembled> {
  let events = 0
  const parseEvent = eventParser()
  const parser = createParser({
    onEvent({ event, data }) {
      events++
      if (data.startsWith('[DONE]')) return watchdog.done()
      const payload = parseEvent(data)
      if (event === 'error') throw refusal(payload ?? data)
      // Going on without a broken event could leave a hole in a call's arguments.
      if (payload === undefined && data.startsWith('{')) throw new Failure('interrupted')
      assembler.push(payload)
    },
    onError({ field, value }) {
      if (field === 'error') throw refusal(value)
    },
  })

  /** The events that arrive together are delivered together, also where the last is an error. */
  function feed(lines: string): void {
    try {
      parser.feed(lines)
    } finally {
      assembler.deliver()
    }
  }

  const decoder = new TextDecoder()
  let beforeEvents = ''
  let openLine = ''
  let size = 0
  try {
    for await (const bytes of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += bytes.length) > maxBodyBytes) throw new Failure('too_large')
      const text = decoder.decode(bytes, { stream: true })
      const before = events
      // The parser discards the start of a line with an unknown field, such as `error`, so it gets whole lines.
      const end = text.lastIndexOf('\n') + 1 || text.lastIndexOf('\r') + 1
      if (end > 0) feed(openLine + text.slice(0, end))
      openLine = end > 0 ? text.slice(end) : openLine + text
      if (events === 0) beforeEvents += text
      watchdog.heard(events > before ? 'event' : 'filler')
    }
  } catch (error) {
    if (error instanceof Failure && !watchdog.signal.aborted) throw error
    // A connection that breaks or lingers after the model has finished costs at most the usage.
    if (!assembler.finished) throw networkFailure(error, 'interrupted')
    return assembler.end()
  }
  feed(`${openLine}\n\n`)
  if (events === 0) readWhole(beforeEvents, assembler)
  return assembler.end()
}
