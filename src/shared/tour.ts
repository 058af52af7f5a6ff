import { phrase } from './phrase'

/** What the demo's scripted tour can answer, word for word. */
export const tourStops = {
  me: phrase('我是谁？', 'Who am I signed in as?'),
  departments: phrase('公司有哪些部门？', 'Which departments do we have?'),
  notice: phrase(
    '给全员发个公告：周五 18:00 机房停电',
    'Tell everyone: the server room loses power on Friday at 18:00',
  ),
  account: phrase('给新同事林晓开一个账号', 'Create an account for our new colleague Lin Xiao'),
}

export const tourPrompts = Object.values(tourStops)
