import { phrase } from '@shared/phrase'
import { isProblem } from '@shared/problem'
import { defineRead } from '@main/tools/define-tool'
import type { ToolContext } from '@main/tools/tool'
import { instantToIso, toBackendTime } from '../kit/dates'
import type { BackendTool, Wiring } from '../kit/declare'

const name = 'get_current_time'

/** The backend's zone, in which its dates are meant, or with no sign-in this computer's. */
async function timeZoneOf(wiring: Wiring, { identity }: ToolContext): Promise<string> {
  try {
    if (identity.kind !== 'local') return (await wiring.backendOf(identity)).timeZone
  } catch (error) {
    if (!isProblem(error, 'sign_in_required')) throw error
  }
  return Intl.DateTimeFormat().resolvedOptions().timeZone
}

export const getCurrentTime: BackendTool = {
  name,
  touches: [],
  build: (wiring) =>
    defineRead({
      name,
      title: phrase('当前时间', 'Current time'),
      description:
        'Gives the date, weekday and time now, in ISO 8601. Call it before working out "today", "Friday" or "last month".',
      keywords: '时间 日期 今天 现在 星期 几点 date today now weekday clock',
      arguments: {},
      async run(_args, context) {
        const timeZone = await timeZoneOf(wiring, context)
        const now = Date.now()
        const weekday = (locale: string): string =>
          new Intl.DateTimeFormat(locale, { weekday: 'long', timeZone }).format(now)
        const shown = (locale: string): string =>
          `${toBackendTime(now, timeZone)} ${weekday(locale)} (${timeZone})`
        return {
          text: JSON.stringify({
            now: instantToIso(now, timeZone),
            weekday: weekday('en'),
            time_zone: timeZone,
          }),
          blocks: [{ kind: 'text', text: phrase(shown('zh'), shown('en')) }],
        }
      },
    }),
}
