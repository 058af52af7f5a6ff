const shanghaiOffsetMs = 8 * 3_600_000

/** An instant as the server writes it. Its zone, Asia/Shanghai, has no daylight saving. */
export function serverTime(epochMs: number = Date.now()): string {
  return new Date(epochMs + shanghaiOffsetMs).toISOString().slice(0, 19).replace('T', ' ')
}

export function epochMsOf(time: string): number {
  return Date.parse(`${time.replace(' ', 'T')}Z`) - shanghaiOffsetMs
}

export const dayMs = 86_400_000
