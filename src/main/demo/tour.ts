import type { Arguments } from '@shared/call'
import { tourModel } from '@shared/conversation'
import { languageSchema, phrase, type Language, type Phrase } from '@shared/phrase'
import { tourStops } from '@shared/tour'
import type { ModelClient, ModelMessage, ModelReply } from '../models/model-client'

interface Stop {
  readonly prompt: Phrase
  readonly tool: string
  readonly arguments: Record<Language, Arguments>
  readonly closing: Phrase
}

const stops: readonly Stop[] = [
  {
    prompt: tourStops.me,
    tool: 'get_current_user',
    arguments: { zh: {}, en: {} },
    closing: phrase(
      '这就是你现在的账号。Deskhand 的每一次调用都以它的身份进行，权限不会比你更多。',
      'That is your account. Deskhand makes every call as you, and can do no more than you may.',
    ),
  },
  {
    prompt: tourStops.departments,
    tool: 'search_dept',
    arguments: { zh: {}, en: {} },
    closing: phrase(
      '这些是刚从演示公司（数据均为虚构）查到的部门。查询不需要确认。',
      'These come live from the demo company, whose data is invented. Reading needs no approval.',
    ),
  },
  {
    prompt: tourStops.notice,
    tool: 'create_notice',
    arguments: {
      zh: { notice_title: '周五 18:00 机房停电', notice_content: '本周五 18:00 机房停电，请提前保存工作。' },
      en: {
        notice_title: 'Server room power cut, Friday 18:00',
        notice_content: 'The server room loses power this Friday at 18:00. Please save your work beforehand.',
      },
    },
    closing: phrase(
      '公告已经以你的名义发出。每一次修改都像这样，先给你看，批准之后才执行。',
      'The notice went out under your name. Every change is shown to you like this, and runs only once you approve.',
    ),
  },
  {
    prompt: tourStops.account,
    tool: 'create_user',
    arguments: {
      zh: { user_name: 'linxiao', nick_name: '林晓' },
      en: { user_name: 'linxiao', nick_name: 'Lin Xiao' },
    },
    closing: phrase(
      '账号已创建。随机密码只显示这一次，不会保存，也不会发给任何模型。',
      'The account is made. Its random password is shown this once: it is never stored, and no model sees it.',
    ),
  },
]

const label = phrase('［脚本演示］', '[Scripted tour] ')
const didNotRun = phrase(
  '这次调用没有完成，原因见它的卡片。',
  'That call did not go through. Its card says why.',
)

function stopFor(message: ModelMessage | undefined): { stop: Stop; language: Language } | undefined {
  const typed = message?.text.split('\n', 1)[0]
  return stops
    .flatMap((stop) => languageSchema.options.map((language) => ({ stop, language })))
    .find(({ stop, language }) => stop.prompt[language] === typed)
}

/** Plays a model's part for a few fixed prompts, through the real gate. All else goes to `otherwise`. */
export function scriptedTour(otherwise: ModelClient): ModelClient {
  return {
    ...otherwise,
    fingerprint: tourModel,
    async complete(request): Promise<ModelReply> {
      const found = stopFor(request.messages.findLast(({ role }) => role === 'user'))
      if (!found) return otherwise.complete(request)

      const { stop, language } = found
      const reply = {
        model: tourModel,
        text: '',
        reasoning: '',
        calls: [],
        replay: null,
        usage: null,
        truncated: false,
      }
      const last = request.messages.at(-1)
      if (last?.role === 'assistant') {
        const closing = last.calls.every(({ result }) => result.succeeded) ? stop.closing : didNotRun
        return { ...reply, text: label[language] + closing[language] }
      }
      const call = {
        providerId: 'tour',
        name: stop.tool,
        arguments: JSON.stringify(stop.arguments[language]),
        replay: null,
      }
      return { ...reply, calls: [call] }
    },
  }
}
