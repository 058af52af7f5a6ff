import type { AppEvent } from '@shared/events'
import { problemData } from '@shared/problem'
import { request, subscribe, useNavigation } from '../core'
import { currentId, useConversationStore } from './store'
import { withEarlier, withEvent, withLatest } from './transcript'

const { getState, setState } = useConversationStore
const frameMs = 16
const arrived: AppEvent[] = []
let latestLoad = 0

/** A burst of events, as from fifty approvals, is drawn once. */
function applyArrived(): void {
  const events = arrived.splice(0)
  setState(({ transcript }) => ({ transcript: transcript && events.reduce(withEvent, transcript) }))
}

/** Loads the open conversation's latest turns. Events that overtake the answer are applied on top of it. */
export async function refresh(turns?: number): Promise<void> {
  const id = currentId()
  const load = ++latestLoad
  if (id === null) return
  const overtaking: AppEvent[] = []
  const unsubscribe = subscribe((event) => overtaking.push(event))
  try {
    const page = await request('conversation.open', { id, turns: getState().transcript ? turns : undefined })
    if (load !== latestLoad) return
    setState({
      transcript: overtaking.reduce(withEvent, withLatest(getState().transcript, page)),
      problem: null,
    })
  } catch (error) {
    if (load === latestLoad) setState({ problem: problemData(error) })
  } finally {
    unsubscribe()
  }
}

export async function loadEarlier(): Promise<void> {
  const first = getState().transcript?.turns[0]
  if (!first) return
  const page = await request('conversation.open', { id: first.conversationId, before: first.number })
  const { transcript } = getState()
  if (transcript?.turns[0]?.id === first.id) setState({ transcript: withEarlier(transcript, page) })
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
  const stopNavigation = useNavigation.subscribe(({ conversationId }, before) => {
    if (conversationId === before.conversationId) return
    if (getState().transcript?.conversation.id !== conversationId) setState({ transcript: null })
    setState({ problem: null, choices: {} })
    void refresh()
  })
  void refresh()
  return () => {
    window.removeEventListener('focus', onFocus)
    stopEvents()
    stopNavigation()
  }
}
