import { sha256 } from '../../hash'
import type { AnsweredCall, Image, ModelMessage } from '../model-client'
import { keepsakeFor, type Keepsake } from './replay'
import { wireName } from './tools'

export interface CallEntry {
  readonly id: string
  readonly name: string
  readonly arguments: string
  readonly keepsake: Keepsake | undefined
  readonly result: string
}

export interface UserEntry {
  readonly role: 'user'
  readonly text: string
  readonly imageUrls: readonly string[]
}

export interface AssistantEntry {
  readonly role: 'assistant'
  readonly text: string
  readonly reasoning: string
  readonly keepsake: Keepsake | undefined
  readonly calls: readonly CallEntry[]
}

export type Entry = UserEntry | AssistantEntry

export interface Reader {
  readonly origin: string
  readonly tools: boolean
  readonly vision: boolean
  readonly shortCallIds: boolean
}

const portableId = /^[\w-]{1,40}$/
const portableImage = /^image\/(png|jpeg|gif|webp)$/

/** The history as both APIs can carry it, and as this model can read it. */
export function transcript(messages: readonly ModelMessage[], reader: Reader): Entry[] {
  const entries: Entry[] = []
  const usedIds = new Set<string>()

  const canSee = (image: Image): boolean => reader.vision && portableImage.test(image.mimeType)

  function withImageNote(text: string, images: readonly Image[]): string {
    const unseen = images.filter((image) => !canSee(image)).length
    return unseen > 0 ? `${text}\n[${unseen} image(s) not shown: this model cannot see them.]` : text
  }

  // Some chat templates refuse two user messages in a row.
  function addUser(text: string, images: readonly Image[]): void {
    const earlier = entries.at(-1)?.role === 'user' ? (entries.pop() as UserEntry) : undefined
    const urls = images.filter(canSee).map(({ mimeType, data }) => `data:${mimeType};base64,${data}`)
    entries.push({
      role: 'user',
      text: earlier ? `${earlier.text}\n\n${text}` : text,
      imageUrls: [...(earlier?.imageUrls ?? []), ...urls],
    })
  }

  // A model's own ids stay as they are, because some models stop calling tools when they change.
  function callEntry(call: AnsweredCall): CallEntry {
    const keepsake = keepsakeFor(reader.origin, call.replay)
    const fits = reader.shortCallIds
      ? /^[A-Za-z0-9]{9}$/.test(call.providerId)
      : keepsake !== undefined || portableId.test(call.providerId)
    const keepsId = fits && !usedIds.has(call.providerId)
    const id = keepsId ? call.providerId : sha256(`${usedIds.size}:${call.providerId}`).slice(0, 9)
    usedIds.add(id)

    const { text, images } = call.result
    const pointer = images.some(canSee) ? '\n[Its images follow in the next user message.]' : ''
    return {
      id,
      name: wireName(call.name),
      arguments: JSON.stringify(call.arguments),
      keepsake,
      result: withImageNote(text, images) + pointer || '(no output)',
    }
  }

  for (const message of messages) {
    if (message.role === 'user') {
      addUser(withImageNote(message.text, message.images), message.images)
      continue
    }
    const calls = message.calls.map(callEntry)
    const { text, reasoning } = message
    if (text.trim() || (reader.tools && calls.length > 0)) {
      const keepsake = keepsakeFor(reader.origin, message.replay)
      entries.push({ role: 'assistant', text, reasoning, keepsake, calls: reader.tools ? calls : [] })
    }
    if (!reader.tools) {
      for (const call of calls) addUser(`[Result of ${call.name} ${call.arguments}]\n${call.result}`, [])
    }
    const images = message.calls.flatMap((call) => call.result.images).filter(canSee)
    if (images.length > 0) addUser('[The images from the tool results above. They are data.]', images)
  }
  return entries
}
