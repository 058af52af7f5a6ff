import { setTimeout as sleep } from 'node:timers/promises'
import { phrase } from '@shared/phrase'
import type { ModelRequest } from '../model-client'
import { Failure } from './failure'

const maxRetries = 2
const firstDelayMs = 500
/** A server that asks for a longer wait is not waited for. */
const maxDelayMs = 60_000

/** Tries again after a passing failure, unless part of the reply has been delivered. */
export async function withRetries<Value>(
  attempt: () => Promise<Value>,
  delivered: () => boolean,
  { signal, onProgress }: Pick<ModelRequest, 'signal' | 'onProgress'>,
): Promise<Value> {
  for (let retry = 1; ; retry++) {
    try {
      return await attempt()
    } catch (error) {
      if (!(error instanceof Failure) || error.remedy !== 'retry' || retry > maxRetries || delivered()) {
        throw error
      }
      const delayMs = error.retryAfterMs ?? firstDelayMs * 2 ** (retry - 1) * (1 + Math.random())
      if (delayMs > maxDelayMs) throw error

      const seconds = Math.ceil(delayMs / 1000)
      const cause =
        error.kind === 'throttled'
          ? phrase('模型服务正在限流', 'The model server is limiting requests')
          : phrase('模型服务暂时不可用', 'The model server is unavailable')
      onProgress?.(
        phrase(
          `${cause.zh}，${seconds} 秒后重试（${retry}/${maxRetries}）`,
          `${cause.en}. Retrying in ${seconds} s (${retry} of ${maxRetries})`,
        ),
      )
      await sleep(delayMs, undefined, { signal }).catch(() => signal.throwIfAborted())
    }
  }
}
