import { randomInt } from 'node:crypto'
import type { Dialect } from './dialect'

export interface Reply {
  code: number
  msg: string
  data?: unknown
  total?: number
  rows?: unknown[]
}

export function ok(data: unknown = null, msg = '操作成功'): Reply {
  return { code: 200, msg, data }
}

/** An error that travels as HTTP 200, with its code in the envelope. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code = 500,
  ) {
    super(message)
  }
}

/** Input on which the real server throws an exception that it does not expect. */
export class Crash extends Refusal {
  constructor() {
    super('发生未知异常，请联系管理员')
  }
}

/** A failure outside the backend's own error handlers, which travels as HTTP 500 with no envelope. */
export class ContainerError extends Error {
  constructor(readonly hasBody = true) {
    super('Internal Server Error')
  }
}

export function refuse(message: string, code?: number): never {
  throw new Refusal(message, code)
}

export function crash(): never {
  throw new Crash()
}

export function forbid(): never {
  refuse('没有访问权限，请联系管理员授权', 403)
}

/** For input that crashes 5.x, and that 6.x refuses in words. */
export function crashOrRefuse({ generation }: Dialect, message: string): never {
  return generation === 5 ? crash() : refuse(message)
}

/** The answer to an update or a delete that matched no row. */
export function nothingChanged(): never {
  refuse('操作失败')
}

export function replyTo(refusal: Refusal, dialect: Dialect): Reply {
  const hasReference = refusal instanceof Crash && dialect.generation === 6
  const reference = hasReference ? ` [错误编号: ${randomInt(10_000_000, 100_000_000)}]` : ''
  return { code: refusal.code, msg: refusal.message + reference, data: null }
}
