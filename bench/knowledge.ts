import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { localIdentity } from '@shared/identity'
import { passagesOf } from '@main/knowledge/passages'
import { createSearch } from '@main/knowledge/search'
import type { Database } from '@main/store/database'
import { deleteDocuments, insertDocument } from '@main/store/knowledge-documents'
import { replacePassages } from '@main/store/knowledge-passages'
import { purgeDeletedWords } from '@main/store/knowledge-search'
import { queryTerms } from '@main/store/knowledge-words'
import { openDatabase } from '@main/store/open'

/** A file in SQuAD's format. */
interface QuestionSet {
  data: { paragraphs: { context: string; qas: { question: string; answers: { text: string }[] }[] }[] }[]
}

const [path] = process.argv.slice(2)
if (!path) throw new Error('Name a set of questions in SQuAD’s format.')
const targets = { inFirstFive: 0.9, speedUp: 10 }
const corpusSize = 100_000
const timedQuestions = 100

const paragraphs = (JSON.parse(readFileSync(path, 'utf8')) as QuestionSet).data.flatMap(
  (one) => one.paragraphs,
)
const questions = paragraphs.flatMap(({ qas }, index) => qas.map((qa) => ({ ...qa, document: `d${index}` })))

const folder = mkdtempSync(join(tmpdir(), 'deskhand-bench-'))
const db: Database = await openDatabase(folder)
const byWords = createSearch(db, { rank: async () => [] })
const search = (query: string): ReturnType<typeof byWords> =>
  byWords(localIdentity, query, 5, new AbortController().signal)

/** With no title, which would give the answer away. */
async function add(name: string, texts: readonly string[]): Promise<number> {
  const passages = passagesOf({ sections: texts.map((text) => ({ page: null, heading: '', text })) })
  await db.transaction(async (sql) => {
    const id = await insertDocument(sql, localIdentity, { kind: 'file', origin: null, name })
    await replacePassages(sql, localIdentity, { id, name }, passages)
  })
  return passages.length
}

/** The same terms, sought in the text of every passage. It counts them, which is less work than BM25. */
function scan(query: string): Promise<unknown> {
  const terms = queryTerms(query).map((term) => term.replaceAll(/["*]/g, ''))
  const score = terms.map(() => '(instr(text, ?) > 0)').join(' + ')
  return db.all(`SELECT id FROM knowledge_passages ORDER BY ${score} DESC LIMIT 5`, ...terms)
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function percentiles(run: (query: string) => Promise<unknown>): Promise<{ p50: number; p95: number }> {
  const times: number[] = []
  for (let index = 0; index < timedQuestions; index += 1) {
    const { question = '' } = questions[Math.floor((index * questions.length) / timedQuestions)] ?? {}
    times.push(await timed(() => run(question)))
  }
  const at = (share: number): number =>
    Math.round(times.toSorted((a, b) => a - b)[share * times.length - 1] ?? 0)
  return { p50: at(0.5), p95: at(0.95) }
}

let count = 0
for (const [index, { context }] of paragraphs.entries()) count += await add(`d${index}`, [context])
const ranks: number[] = []
for (const { question, answers, document } of questions) {
  const { passages } = await search(question)
  ranks.push(
    passages.findIndex(
      (one) => one.document === document && answers.some(({ text }) => one.text.includes(text)),
    ),
  )
}
const shareWithin = (first: number): number =>
  ranks.filter((rank) => rank >= 0 && rank < first).length / ranks.length
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`
console.log(
  `${questions.length} questions, ${count} passages: first ${percent(shareWithin(1))}, first five ${percent(shareWithin(5))}`,
)

// The rest are made of the set's own sentences, drawn with a fixed seed, so that words are as common as in real text.
const sentences = paragraphs.flatMap(({ context }) => context.split(/(?<=[。！？]|\. )/))
let seed = 8
const sentence = (): string => sentences[(seed = (seed * 48_271) % 2_147_483_647) % sentences.length] ?? ''
const indexing = await timed(async () => {
  while (count < corpusSize) {
    const length = Math.min(500, corpusSize - count)
    count += await add(
      `filler${count}`,
      Array.from({ length }, () => Array.from({ length: 7 }, sentence).join('')),
    )
  }
})
const [indexed, scanned] = [await percentiles(search), await percentiles(scan)]
const firstTerm = (query: string): string => queryTerms(query)[0]?.replaceAll(/["*]/g, '') ?? query
const oneWord = {
  'one word: search': await percentiles((query) => search(firstTerm(query))),
  'one word: scan': await percentiles((query) => scan(firstTerm(query))),
}
const removal = await timed(() => deleteDocuments(db, localIdentity, [1]).then(() => purgeDeletedWords(db)))
const speedUp = scanned.p95 / indexed.p95
console.log(
  `${count} passages, indexed in ${Math.round(indexing / 1000)} s; a removal takes ${Math.round(removal)} ms`,
)
console.table({ 'question: search': indexed, 'question: scan': scanned, ...oneWord })
console.log(`In ms. For a question, at p95, a search is ${speedUp.toFixed(1)} times as fast as a scan.`)

await db.close()
rmSync(folder, { recursive: true })
process.exitCode = shareWithin(5) >= targets.inFirstFive && speedUp >= targets.speedUp ? 0 : 1
