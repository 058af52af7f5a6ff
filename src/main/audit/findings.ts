import { phrase, type Phrase } from '@shared/phrase'

const iso = (time: number): string => new Date(time).toISOString()

export const edited = (row: number): Phrase => phrase(`第 ${row} 行被修改过。`, `Row ${row} was edited.`)

export const removed = (from: number, to: number): Phrase =>
  from === to
    ? phrase(`第 ${from} 行被删除了。`, `Row ${from} was removed.`)
    : phrase(`第 ${from} 至 ${to} 行被删除了。`, `Rows ${from} to ${to} were removed.`)

export const rewritten = (row: number): Phrase =>
  phrase(
    `第 ${row} 行与保存的链头不符：它或它之前的行被改写过。`,
    `Row ${row} does not match the saved head: it, or a row before it, was rewritten.`,
  )

export const lostEarlier = (row: number, noticedAt: number): Phrase =>
  phrase(
    `在 ${iso(noticedAt)}，日志中已没有当时的链头（第 ${row} 行）：此前有行被删除或改写。`,
    `At ${iso(noticedAt)} the log no longer held its head, row ${row}: rows had been removed or rewritten.`,
  )

export const noKeychain = phrase(
  '这里没有可用的钥匙串，只能对照数据文件夹里的链头副本。如果有人把日志连同副本一起改写，就无法发现。',
  'There is no keychain here, so only the copy of the head in the data folder could be used. A rewrite of both the log and that copy would not show.',
)

export const noHead = phrase(
  '没有找到应有的链头，所以无法排除末尾的行被删除，或整条链被改写。',
  'The saved head was not found, so a removal of the last rows, or a rewrite of the whole chain, cannot be ruled out.',
)

export const lateHead = (since: number): Phrase =>
  phrase(
    `链头从 ${iso(since)} 才开始保存，晚于日志的第一行。无法排除在那之前的改写。`,
    `The head has been kept only since ${iso(since)}, which is after the first row. A rewrite before then cannot be ruled out.`,
  )

export const pastHead = (rows: number): Phrase =>
  phrase(
    `最后 ${rows} 行晚于保存的链头（程序崩溃后，或另一进程正在工作时会这样），只检查了它们彼此是否衔接。`,
    `Rows newer than the saved head: ${rows}. That follows a crash, or another process is at work. They were checked only against each other.`,
  )
