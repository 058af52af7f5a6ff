import { readFileSync } from 'node:fs'
import { localIdentity } from '@shared/identity'
import { passagesOf } from '@main/knowledge/passages'
import { createSearch } from '@main/knowledge/search'
import type { Database } from '@main/store/database'
import { insertDocument } from '@main/store/knowledge-documents'
import { replacePassages } from '@main/store/knowledge-passages'
import { queryTerms } from '@main/store/knowledge-words'
import { inTurns, medians, quantile, ratiosOf, type Finding, type Suite } from '../finding'
import { startCore, type Core } from '../growth/data-folder'
import { inventedSentences } from '../growth/language'
import { Prose } from '../growth/prose'
import { cpuTimed, timed } from '../growth/timed'

/** Of a file in SQuAD's format. */
interface Paragraph {
  context: string
  qas: { question: string; answers: { text: string }[] }[]
}

const corpusSize = 100_000
const timedQuestions = 20
const removals = 5
const changeMs = 1000

/** With no title, which would give the answer away. */
async function add(
  db: Database,
  name: string,
  texts: readonly string[],
): Promise<{ id: number; size: number }> {
  const passages = passagesOf({ sections: texts.map((text) => ({ page: null, heading: '', text })) })
  return db.transaction(async (sql) => {
    const id = await insertDocument(sql, localIdentity, { kind: 'file', origin: null, name })
    await replacePassages(sql, localIdentity, { id, name }, passages)
    return { id, size: passages.length }
  })
}

const search = (db: Database, query: string): ReturnType<ReturnType<typeof createSearch>> =>
  createSearch(db, { rank: async () => [] })(localIdentity, query, 5, new AbortController().signal)

const termsOf = (query: string): string[] => queryTerms(query).map((term) => term.replaceAll(/["*]/g, ''))

/** The same terms, sought in the text of every passage. It counts them, which is less work than BM25. */
function scan(db: Database, query: string): Promise<unknown> {
  const terms = termsOf(query)
  const score = terms.map(() => '(instr(text, ?) > 0)').join(' + ')
  return db.all(`SELECT id FROM knowledge_passages ORDER BY ${score} DESC LIMIT 5`, ...terms)
}

async function accuracy(paragraphs: readonly Paragraph[]): Promise<Finding> {
  await using core = await startCore()
  let passageCount = 0
  for (const [index, { context }] of paragraphs.entries())
    passageCount += (await add(core.db, `d${index}`, [context])).size

  const ranks: number[] = []
  for (const [index, { qas }] of paragraphs.entries()) {
    for (const { question, answers } of qas) {
      const { passages } = await search(core.db, question)
      ranks.push(
        passages.findIndex(
          (one) => one.document === `d${index}` && answers.some(({ text }) => one.text.includes(text)),
        ),
      )
    }
  }
  const share = (first: number): number =>
    ranks.filter((rank) => rank >= 0 && rank < first).length / ranks.length
  const percent = (first: number): string => `${(share(first) * 100).toFixed(1)}%`
  return {
    name: 'The share of questions whose passage is among the first five',
    detail: `${ranks.length} questions, ${passageCount} passages: first ${percent(1)}, first five ${percent(5)}`,
    ratios: [share(5)],
    target: { atLeast: 0.9 },
  }
}

async function againstScan(db: Database, kind: string, queries: readonly string[]): Promise<Finding> {
  const timing = (run: typeof scan): (() => Promise<number>) => {
    const left = [...queries]
    return () => cpuTimed(() => run(db, left.shift() ?? ''))
  }
  const samples = await inTurns(
    { search: timing(search), scan: timing(scan) },
    { warmUp: 0, rounds: queries.length },
  )
  const [searched, scanned] = [quantile(samples.search, 0.95), quantile(samples.scan, 0.95)]
  return {
    name: `Searching 100,000 passages for ${kind}, CPU against a scan’s at p95`,
    detail: `p50: ${medians(samples)}; p95: ${medians({ search: [searched], scan: [scanned] })}`,
    ratios: ratiosOf([scanned], [searched]),
    target: { atLeast: 10 },
  }
}

/** Removing a document runs any purge that is due, so the time includes clearing the old text away. */
async function updating({ api, db }: Core, passages: (length: number) => string[]): Promise<Finding> {
  const save = (name: string, texts: readonly string[]): Promise<unknown> =>
    api('knowledge.addFile', { file: { name, base64: Buffer.from(texts.join('\n\n')).toString('base64') } })
  const texts = passages(50).map((text, index) => `# ${index}\n\n${text}`)
  await save('handbook.md', texts)

  const update: number[] = []
  for (let round = 0; round < removals; round += 1) {
    for (const at of [round, round + 20, round + 40]) texts[at] += '已修订。'
    const { id } = await add(db, 'empty', [])
    update.push(
      await cpuTimed(async () => {
        await save('handbook.md', texts)
        await api('knowledge.remove', { ids: [id] })
      }),
    )
  }
  return {
    name: `Changing 3 sections of a document among them, CPU over ${changeMs} ms`,
    detail: medians({ update }),
    ratios: update.map((ms) => ms / changeMs),
    target: { atMost: 1 },
  }
}

/** Each passage is seven of the sentences, drawn with a fixed seed. */
async function* speed(sentences: readonly string[], questions: readonly string[]): AsyncIterable<Finding> {
  await using core = await startCore()
  const prose = new Prose()
  const passage = (): string =>
    Array.from({ length: 7 }, () => sentences[prose.below(sentences.length)]).join('')
  const passages = (length: number): string[] => Array.from({ length }, passage)

  const small: number[] = []
  const indexingMs = await cpuTimed(async () => {
    for (let count = 0; count < corpusSize;) {
      count += (await add(core.db, `large${count}`, passages(Math.min(500, corpusSize - count)))).size
      if (count > ((small.length + 1) * corpusSize) / (removals + 1) && small.length < removals)
        small.push((await add(core.db, `small${count}`, passages(10))).id)
    }
  })

  const spread = Array.from(
    { length: timedQuestions },
    (_, index) => questions[Math.floor((index * questions.length) / timedQuestions)] ?? '',
  )
  yield await againstScan(core.db, 'a whole question', spread)
  yield await againstScan(
    core.db,
    'one word',
    spread.map((question) => termsOf(question)[0] ?? question),
  )

  yield await updating(core, passages)

  const removal: number[] = []
  for (const id of small) removal.push(await timed(() => core.api('knowledge.remove', { ids: [id] })))
  yield {
    name: `Removing a document of 10 passages from them, over ${changeMs} ms`,
    detail: `${medians({ removal })}; indexing them all took ${Math.round(indexingMs / 1000)} s of CPU`,
    ratios: removal.map((ms) => ms / changeMs),
    target: { atMost: 1 },
  }
}

/** BENCH_QUESTIONS names a set in SQuAD's format. With none, accuracy is left out and the text is invented. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const path = process.env.BENCH_QUESTIONS
  if (!path) {
    const sentences = inventedSentences(10_000)
    return yield* speed(
      sentences,
      sentences.map((sentence) => sentence.split('，')[0] ?? ''),
    )
  }
  const { data } = JSON.parse(readFileSync(path, 'utf8')) as { data: { paragraphs: Paragraph[] }[] }
  const paragraphs = data.flatMap((article) => article.paragraphs)
  yield await accuracy(paragraphs)
  yield* speed(
    paragraphs.flatMap(({ context }) => context.split(/(?<=[。！？]|\. )/)),
    paragraphs.flatMap(({ qas }) => qas.map(({ question }) => question)),
  )
}
