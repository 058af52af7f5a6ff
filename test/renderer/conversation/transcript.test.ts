import { expect, test } from 'vitest'
import {
  maxTurns,
  reachesEnd,
  withEarlier,
  withEvent,
  withLatest,
} from '../../../src/renderer/conversation/transcript'

const conversationId = 'c'
const turn = (number, status = 'running') => ({
  id: `t${number}`,
  conversationId,
  number,
  follows: number - 1,
  status,
})
const page = (rows) => ({
  conversation: { id: conversationId },
  turns: [turn(1)],
  messages: [],
  calls: [],
  drafts: [],
  versions: [],
  ...rows,
})
const draft = (text) => ({
  conversationId,
  turnId: 't1',
  messageId: 'm',
  parentCallId: null,
  text,
  reasoning: '',
})
const delta = (text, offset) => ({
  type: 'delta',
  delta: draft(text),
  offset: { text: offset, reasoning: 0 },
})
const message = { id: 'm', conversationId, turnId: 't1', text: '你好世界' }

test('deltas that overlap what was loaded are not written twice', () => {
  const loaded = withLatest(null, page({ drafts: [draft('你好世')] }))
  expect([delta('好世', 1), delta('界', 3)].reduce(withEvent, loaded).drafts).toEqual([draft('你好世界')])
})

test('the stored message replaces its draft for good', () => {
  const events = [delta('你好', 0), { type: 'message', message }, delta('世界', 2)]
  expect(events.reduce(withEvent, withLatest(null, page()))).toMatchObject({
    drafts: [],
    messages: [message],
  })
})

test('an older revision of a call, or another conversation’s call, changes nothing', () => {
  const call = { id: 'k', conversationId, turnId: 't1', revision: 3, status: 'done' }
  const strays = [
    { ...call, revision: 2, status: 'pending' },
    { ...call, id: 'other', conversationId: 'd' },
  ]
  const events = strays.map((stray) => ({ type: 'call', call: stray }))
  expect(events.reduce(withEvent, withLatest(null, page({ calls: [call] }))).calls).toEqual([call])
})

test('pages join in order, and never across a gap', () => {
  const numbers = ({ turns }) => turns.map(({ number }) => number)
  const joined = withEarlier(withLatest(null, page({ turns: [turn(2)] })), page())
  expect(numbers(withLatest(joined, page({ turns: [turn(3)] })))).toEqual([1, 2, 3])
  expect(numbers(withLatest(joined, page({ turns: [turn(4)] })))).toEqual([4])
})

test('a new version of a turn takes the place of its branch, and a late word of the old one is ignored', () => {
  const loaded = withLatest(
    null,
    page({ turns: [turn(1), turn(2), turn(3)], messages: [{ ...message, turnId: 't2' }] }),
  )
  const events = [{ ...turn(4), follows: 1 }, turn(3, 'stopped')].map((each) => ({
    type: 'turn',
    turn: each,
  }))
  expect(events.reduce(withEvent, loaded)).toMatchObject({
    turns: [{ id: 't1' }, { id: 't4' }],
    messages: [],
  })
})

test('reading far up lets go of the end, and a refresh does not pull the reader back', () => {
  const run = (from) => Array.from({ length: maxTurns }, (_, index) => turn(from + index))
  const end = page({ turns: run(maxTurns + 1) })
  const read = withLatest(withEarlier(withLatest(null, end), page({ turns: run(1) })), end)
  expect([read.turns, reachesEnd(read)]).toEqual([run(1), false])
})
