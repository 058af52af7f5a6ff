import type { Turn } from '@shared/conversation'
import type { AppEvent } from '@shared/events'
import { problemData } from '@shared/problem'
import { openConversation, request, subscribe, useNavigation } from '../core'
import { attempt } from '../ui'
import { loadUnsent } from './composer-store'
import { endOf, startOf } from './page-size'
import { releaseQueued } from './sending'
import { currentId, useConversationStore } from './store'
import {
  transcriptOf,
  withEarlier,
  withEvent,
  withLater,
  withLatest,
  type Page,
  type Transcript,
} from './transcript'

const { getState, setState } = useConversationStore
const frameMs = 16
const turnsAtOnce = 10
const arrived: AppEvent[] = []
let latestLoad = 0
/** The number of the turn that the next load is to show. */
let wanted: number | null = null

/** A burst of events, as from fifty approvals, is drawn once. */
function applyArrived(): void {
  const events = arrived.splice(0)
  setState(({ transcript }) => ({ transcript: transcript && events.reduce(withEvent, transcript) }))
  for (const event of events) if (event.type === 'turn') releaseQueued(event.turn)
}

/** Loads a page. The events that overtake it are to be applied on top of it. */
async function overtaken<Loaded>(load: () => Promise<Loaded>): Promise<[Loaded, AppEvent[]]> {
  const events: AppEvent[] = []
  const unsubscribe = subscribe((event) => events.push(event))
  return [await load().finally(unsubscribe), events]
}

/** Other branches leave gaps in the numbers, so it may take more than one try. */
async function pageAfter(number: number, latest: Turn): Promise<Page> {
  for (let end = number + turnsAtOnce; ; end += turnsAtOnce) {
    const page = await request('conversation.open', {
      id: latest.conversationId,
      before: end + 1,
      turns: turnsAtOnce,
    })
    if (end >= latest.number || page.turns.some((turn) => turn.number > number)) return page
  }
}

/** Loads the open conversation's last turns, and those at the wanted one. */
export async function refresh(turns = 2 * turnsAtOnce): Promise<void> {
  const id = currentId()
  const load = ++latestLoad
  const number = wanted
  if (id === null) return
  try {
    const [[page, there], events] = await overtaken(async (): Promise<[Page, Transcript?]> => {
      const end = await request('conversation.open', { id, turns: getState().transcript ? turns : undefined })
      const latest = end.turns.at(-1)
      return number !== null && latest
        ? [end, transcriptOf(await pageAfter(number - 1, latest), latest)]
        : [end]
    })
    if (load !== latestLoad) return
    wanted = null
    const drawn = getState().transcript
    const transcript = events.reduce(withEvent, there ?? withLatest(drawn, endOf(page, drawn)))
    const sought = there?.turns.find((turn) => turn.number >= (number ?? 0))
    setState({ transcript, problem: null, ...(sought && { sought: { turnId: sought.id } }) })
  } catch (error) {
    if (load === latestLoad) setState({ problem: problemData(error) })
  }
}

/** Opens a conversation at the turn with this number, or at the next one on its branch. */
export function showTurn(conversationId: string, number: number): Promise<void> {
  openConversation(conversationId)
  wanted = number
  return refresh(1)
}

export function showLatest(): Promise<void> {
  setState({ transcript: null, sought: null })
  return refresh()
}

export async function loadEarlier(): Promise<void> {
  const first = getState().transcript?.turns[0]
  if (!first) return
  const page = await request('conversation.open', {
    id: first.conversationId,
    before: first.number,
    turns: turnsAtOnce,
  })
  const { transcript } = getState()
  if (transcript?.turns[0]?.id === first.id)
    setState({ transcript: withEarlier(transcript, endOf(page, null)) })
}

export async function loadLater(): Promise<void> {
  const { turns, latest } = getState().transcript ?? {}
  const last = turns?.at(-1)
  if (!last || !latest) return
  const [page, events] = await overtaken(() => pageAfter(last.number, latest))
  const { transcript } = getState()
  if (transcript?.turns.at(-1)?.id !== last.id) return
  setState({ transcript: events.reduce(withEvent, withLater(transcript, startOf(page, last.number))) })
}

/** Keeps the store in step with the core and with navigation, until the returned function is called. */
export function followConversation(identityId: string): () => void {
  if (useNavigation.getState().identityId !== identityId)
    useNavigation.setState({ identityId, conversationId: null })
  setState({ ...useConversationStore.getInitialState(), identityId })

  const onFocus = (): void => void refresh()
  window.addEventListener('focus', onFocus)
  const stopEvents = subscribe((event) => {
    if (event.type === 'changed' && event.subject === 'conversations') void refresh(2)
    if (arrived.push(event) === 1) setTimeout(applyArrived, frameMs)
  })
  const stopNavigation = useNavigation.subscribe(({ conversationId, screen }, before) => {
    if (screen !== before.screen) setState({ sought: null })
    if (conversationId === before.conversationId) return
    if (getState().transcript?.conversation.id !== conversationId) setState({ transcript: null })
    wanted = null
    setState({ problem: null, choices: {}, sought: null })
    void refresh()
  })
  void refresh()
  void attempt(loadUnsent)
  return () => {
    window.removeEventListener('focus', onFocus)
    stopEvents()
    stopNavigation()
  }
}
