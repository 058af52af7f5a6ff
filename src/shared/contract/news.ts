import { z } from 'zod'
import { noInput, noOutput, route } from './route'

const itemSchema = z.object({ id: z.string(), title: z.string() })
export type NewsItem = z.infer<typeof itemSchema>

const newsSchema = z.object({
  /** Notices published since the person last looked, newest first. */
  notices: z.array(itemSchema),
  /** The newest of their to-dos. */
  tasks: z.array(itemSchema),
  taskCount: z.number(),
})
export type News = z.infer<typeof newsSchema>

export const newsContract = {
  /** Asking for it also listens for more: the event `changed: news` says when to ask again. */
  'news.get': route(noInput, newsSchema),
  'news.markSeen': route(z.object({ noticeId: z.string().regex(/^\d{1,20}$/) }), noOutput),
}
