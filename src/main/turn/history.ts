import { innerTools } from '@shared/agent'
import type { Workbook } from '../knowledge/rows/select-rows'
import { memoizeWith } from '../memoize'
import type { AnsweredCall, Image, ModelMessage } from '../models/model-client'
import type { StoredCall } from '../store/calls'
import type { StoredMessage } from '../store/messages'
import { callText } from './call-text'
import { pageOf } from './long-results'
import { isRow, rowResults, rowsOf } from './row-results'
import type { Step } from './step'

/** An image costs about a thousand tokens, whatever the size of its file. */
const imageBytes = 3000

/** A step as a model gets it. */
export interface Entry {
  readonly message: ModelMessage
  /** Its size in UTF-8, at about three bytes a token in Chinese and in English. */
  readonly bytes: number
  /** Some result in it was cut. */
  readonly cut: boolean
  /** The spreadsheets that are attached to it. */
  readonly workbooks?: readonly Workbook[]
}

/** Such as `Mon Jan 04 2027 18:00:00 GMT+0800`: the weekday and the offset, without loading any locale data. */
function clock(time: number): string {
  const date = new Date(time)
  return `[Sent ${date.toDateString()} ${date.toTimeString().split(' (')[0]}]`
}

/** The clock rides on the message that it belongs to, so that all before it stays byte for byte the same. */
function userEntry({ text, attachments, createdAt }: StoredMessage): Entry {
  const documents = attachments
    .filter((attachment) => attachment.kind === 'text')
    .map(({ name, text: body }) => `<attachment name=${JSON.stringify(name)}>\n${body}\n</attachment>`)
  const images = attachments.filter((attachment) => attachment.kind === 'image')
  const whole = [text, ...documents, clock(createdAt)].join('\n\n')
  return {
    message: { role: 'user', text: whole, images },
    bytes: Buffer.byteLength(whole) + images.length * imageBytes,
    cut: false,
    workbooks: attachments.flatMap((file) =>
      file.kind === 'text' && file.sheets ? { name: file.name, sheets: file.sheets } : [],
    ),
  }
}

function imagesOf({ result }: StoredCall): Image[] {
  return (result?.blocks ?? [])
    .filter((block) => block.kind === 'media')
    .filter(({ mimeType }) => mimeType.startsWith('image/'))
}

function assistantEntry({ message, calls }: Step, maxResultBytes: number): Entry {
  let bytes = Buffer.byteLength(message.text)
  let cut = false
  const answered = calls
    .filter((call) => !isRow(call))
    .map((call): AnsweredCall => {
      const whole = callText(call)
      // A page is already of the right size, and must keep its pointer to the next.
      const isPage = call.tool === innerTools.readResult && Buffer.byteLength(whole) < maxResultBytes * 2
      const page = isPage ? whole : pageOf(whole, call.id, 0, maxResultBytes)
      const rows = rowResults(call.tool === innerTools.forEachRow ? rowsOf(call, calls) : [], maxResultBytes)
      const result = {
        text: page + rows.text,
        images: imagesOf(call),
        succeeded: call.status === 'done',
      }
      cut ||= isPage || page !== whole || rows.cut
      bytes +=
        Buffer.byteLength(result.text + JSON.stringify(call.arguments)) + result.images.length * imageBytes
      return {
        providerId: call.providerId,
        name: call.tool,
        arguments: call.arguments,
        replay: call.replay,
        result,
      }
    })
  const { text, reasoning, replay } = message
  return { message: { role: 'assistant', text, reasoning, replay, calls: answered }, bytes, cut }
}

const entryOf = memoizeWith((step: Step, maxResultBytes: number): Entry =>
  step.message.role === 'user' ? userEntry(step.message) : assistantEntry(step, maxResultBytes),
)

/** Providers refuse a reply with nothing in it, such as one that was stopped while it was still thinking. */
export function entriesOf(steps: readonly Step[], maxResultBytes: number): Entry[] {
  return steps
    .filter(({ message, calls }) => message.text !== '' || calls.length > 0)
    .map((step) => entryOf(step, maxResultBytes))
}

const goOn: Entry = { message: { role: 'user', text: 'Go on.', images: [] }, bytes: 6, cut: false }

/**
 * A model answers a person's message or a result, and never its own words or nothing. Where the work went on
 * with no message, this stands in for one. It is never stored, since the person did not write it.
 */
export function withGoOn(entries: readonly Entry[]): Entry[] {
  const whole: Entry[] = []
  let isAnswerable = false
  for (const entry of entries) {
    const { message } = entry
    if (!isAnswerable && message.role !== 'user') whole.push(goOn)
    whole.push(entry)
    isAnswerable = message.role === 'user' || message.calls.length > 0
  }
  return isAnswerable ? whole : [...whole, goOn]
}

export function bytesOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, { bytes }) => sum + bytes, 0)
}

export function workbooksIn(entries: readonly Entry[]): Workbook[] {
  return entries.flatMap((entry) => entry.workbooks ?? [])
}
