import type { knowledgeContract } from '@shared/contract/knowledge'
import type { TransferredFile } from '@shared/contract/route'
import { checkDocument, formatOf } from '@shared/document'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import { listDocuments } from '../store/knowledge-documents'
import { passagesAt } from '../store/knowledge-passages'
import type { OutsideCaller } from '../tools/outside-caller'
import type { Tool } from '../tools/tool'
import { attachmentOf } from './attachment'
import { Meaning, type EmbedderFor } from './meaning'
import { noticeSource, openNotices } from './notices'
import { Reader } from './read/reader'
import { createSearch } from './search'
import { searchKnowledgeBase } from './search-knowledge-base'
import { Shelf, type Source } from './shelf'

export interface Knowledge {
  readonly tool: Tool
  /** Notices are read through the gate, which is built after the tool. */
  routes(read: OutsideCaller['read']): Routes<typeof knowledgeContract>
  close(): Promise<void>
}

const passagesShown = 10
const stopped = new Problem('stopped', phrase('已取消。', 'Cancelled.'))

function opened({ name, base64 }: TransferredFile): Pick<Source, 'format' | 'bytes'> {
  checkDocument(name, Buffer.byteLength(base64, 'base64'))
  return { format: formatOf(name), bytes: Buffer.from(base64, 'base64') }
}

export function createKnowledge(
  foundation: Pick<Foundation, 'db' | 'events'>,
  embedder: EmbedderFor,
): Knowledge {
  const { db, events } = foundation
  const reader = new Reader()
  const shelf = new Shelf(foundation, reader)
  const meaning = new Meaning(db, embedder)
  const search = createSearch(db, meaning)
  const closing = new AbortController()
  let importing = new AbortController()

  function cancel(): void {
    importing.abort(stopped)
    importing = new AbortController()
  }

  const routes: Knowledge['routes'] = (read) => ({
    'knowledge.overview': async (_, identity) => ({
      documents: await listDocuments(db, identity),
      embeddingModel: await meaning.model(identity),
      unembedded: await meaning.unembedded(identity),
    }),
    'knowledge.addFile': async ({ file, path }, identity) =>
      shelf.add(identity, { kind: 'file', origin: path, name: file.name, ...opened(file) }, importing.signal),
    async 'knowledge.reviewNotices'(_, identity) {
      const notices = await openNotices(read, identity, importing.signal)
      const open = new Set<string | null>(notices.map(({ id }) => id))
      const documents = await listDocuments(db, identity)
      const gone = documents.filter(({ kind, origin }) => kind === 'notice' && !open.has(origin))
      await shelf.remove(
        identity,
        gone.map(({ id }) => id),
      )
      return notices
    },
    async 'knowledge.addNotice'({ id }, identity) {
      const { signal } = importing
      return shelf.add(identity, await noticeSource(read, identity, id, signal), signal)
    },
    async 'knowledge.embed'(_, identity) {
      await meaning.embedSome(identity, importing.signal)
      return { unembedded: await meaning.unembedded(identity) }
    },
    'knowledge.cancel': async () => cancel(),
    'knowledge.remove': ({ ids }, identity) => shelf.remove(identity, ids),
    async 'knowledge.setEmbeddingModel'({ model }, identity) {
      // A batch that the old model is working on must not be stored under the new one.
      cancel()
      await meaning.setModel(identity, model, closing.signal)
      events.changed('knowledge', identity)
    },
    'knowledge.search': ({ query }, identity) => search(identity, query, passagesShown, closing.signal),
    'knowledge.source': (place, identity) => passagesAt(db, identity, place),
    'attachment.read': async ({ file }) =>
      attachmentOf(file.name, await reader.read(opened(file), closing.signal)),
  })

  return {
    routes,
    tool: searchKnowledgeBase(db, search),
    async close() {
      cancel()
      closing.abort(stopped)
      await reader.close()
      await shelf.close()
    },
  }
}
