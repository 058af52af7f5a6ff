import { z } from 'zod'
import { innerTools } from '@shared/agent'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { cutBeforeContact } from '../privacy/contacts'
import { findCall } from '../store/calls'
import type { Database } from '../store/database'
import { defineRead } from '../tools/define-tool'
import type { Tool } from '../tools/tool'
import { callText } from './call-text'

const encoder = new TextEncoder()

/** The longest start of `text` that fits in so many bytes of UTF-8. It never splits a character or a contact. */
export function headOf(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes) return text
  return text.slice(0, cutBeforeContact(text, encoder.encodeInto(text, new Uint8Array(maxBytes)).read))
}

/** One page of a call's text, which says how to get the next. */
export function pageOf(text: string, callId: string, offset: number, maxBytes: number): string {
  const page = headOf(text.slice(offset), maxBytes)
  const end = offset + page.length
  if (end >= text.length) return page
  const next = JSON.stringify({ call_id: callId, offset: end })
  return `${page}\n[Cut at character ${end} of ${text.length}. The person sees it whole. For more: ${innerTools.readResult} ${next}]`
}

/** Offered only once a result has been cut. */
export function readResultTool(db: Database, maxBytes: number): Tool {
  return defineRead({
    name: innerTools.readResult,
    title: phrase('继续读取结果', 'Read more of a result'),
    description:
      'Reads on in a tool result that was cut. Use the call_id and offset that the cut result names.',
    arguments: {
      call_id: z.string(),
      offset: z.int().min(0),
    },
    async run({ call_id, offset }, { identity, place }) {
      const call = await findCall(db, identity, call_id)
      if (!call || call.conversationId !== place?.conversationId) {
        throw new Problem(
          'not_found',
          phrase('本对话中没有这次调用。', 'This conversation has no call with that id.'),
        )
      }
      const text = callText(call)
      return { text: pageOf(text, call_id, cutBeforeContact(text, offset), maxBytes), blocks: [] }
    },
  })
}
