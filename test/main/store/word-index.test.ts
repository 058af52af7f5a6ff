import { expect, onTestFinished, test } from 'vitest'
import { isWhole } from '@main/store/backup-check'
import { openDatabase } from '@main/store/open'
import { inPlace, rewriteIndexInSteps } from '@main/store/word-index'

test('between the steps of a rewrite the index is read and written, and the deleted words go', async () => {
  const db = await openDatabase(null)
  onTestFinished(() => db.close())
  const addWord = (word) => db.all('INSERT INTO knowledge_words (body) VALUES (?)', word)
  const remove = (sql, word) => sql.run('DELETE FROM knowledge_words WHERE body = ?', word)
  for (const word of ['zebraq', 'yakkery']) await addWord(word)
  await db.script(
    `WITH RECURSIVE rows (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM rows WHERE n < 20000)
     INSERT INTO knowledge_words (body) SELECT hex(randomblob(150)) FROM rows`,
  )
  await remove(db, 'zebraq')

  const order = []
  const rewriting = rewriteIndexInSteps(db, 'knowledge_words').then(() => order.push('rewritten'))
  await addWord('wombat')
  await db.transaction((sql) => inPlace(sql, 'knowledge_words', () => remove(sql, 'yakkery')))
  order.push(...(await db.all(`SELECT body FROM knowledge_words('wombat')`)))
  await rewriting

  expect(order).toEqual([{ body: 'wombat' }, 'rewritten'])
  for (const word of ['zebraq', 'yakkery'])
    expect(
      await db.get('SELECT id FROM knowledge_words_data WHERE instr(block, ?)', Buffer.from(word)),
    ).toBeUndefined()
  expect(await isWhole(db)).toBe(true)
})
