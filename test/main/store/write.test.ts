import { expect, onTestFinished, test } from 'vitest'
import { Database } from '@main/store/database'

async function withTable() {
  const db = await Database.connect(':memory:', 0)
  onTestFinished(() => db.close())
  await db.script("CREATE TABLE notes (id INTEGER PRIMARY KEY, text); INSERT INTO notes VALUES (1, 'first')")
  return { db, texts: async () => (await db.all('SELECT text FROM notes')).map(({ text }) => text) }
}

const add = (id, text) => ({ sql: 'INSERT INTO notes VALUES (?, ?)', values: [id, text] })
const swap = (from, to) => ({
  sql: 'UPDATE notes SET text = ? WHERE text = ?',
  values: [to, from],
  isRequired: true,
})

test('each value reaches its place as it is', async () => {
  const { db, texts } = await withTable()
  const values = ["'); DROP TABLE notes; -- ? new.v1", '007', 1.5, null, Buffer.from([0, 255])]
  expect(await db.write(values.map((value, index) => add(index + 2, value)))).toBe(true)
  expect(await texts()).toEqual(['first', ...values])
})

test('a required write that changes no row takes the others with it, wherever it stands', async () => {
  const { db, texts } = await withTable()
  expect(await db.write([add(2, 'before'), swap('absent', 'x'), add(3, 'after')])).toBe(false)
  expect(await texts()).toEqual(['first'])
  expect(await db.write([add(2, 'before'), swap('first', 'x'), add(3, 'after')])).toBe(true)
  expect(await texts()).toEqual(['x', 'before', 'after'])
})

test('a write that fails is an error, and takes the others with it', async () => {
  const { db, texts } = await withTable()
  await expect(db.write([add(2, 'second'), add(1, 'again')])).rejects.toThrow('UNIQUE')
  expect(await texts()).toEqual(['first'])
})

test('a transaction goes on after writes that were overtaken', async () => {
  const { db, texts } = await withTable()
  await db.transaction(async (sql) => {
    await sql.write([add(2, 'kept')])
    await sql.write([add(3, 'lost'), swap('absent', 'x')])
  })
  expect(await texts()).toEqual(['first', 'kept'])
})

test('writes that were first made in a transaction that was undone can be made again', async () => {
  const { db, texts } = await withTable()
  const undone = db.transaction(async (sql) => {
    await sql.write([add(2, 'undone')])
    throw new Error('No')
  })
  await expect(undone).rejects.toThrow('No')
  await db.write([add(2, 'second')])
  expect(await texts()).toEqual(['first', 'second'])
})
