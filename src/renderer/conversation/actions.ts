import type { Arguments } from '@shared/call'
import type { ResourceSet } from '@shared/resource'
import { openChat, request, useNavigation } from '../core'
import { currentLanguage } from '../i18n/language'
import { attempt } from '../ui'
import { changeUnsent, discardUnsent, readUnsent } from './composer-store'
import { sendFrom } from './sending'
import { currentId, settingsOf, useConversationStore, type Choices } from './store'
import { refresh } from './sync'
import { transcriptOf } from './transcript'

const { getState, setState } = useConversationStore

/** Changes are stored one after another, because each names the version that the last one made. */
let saving: Promise<unknown> = Promise.resolve()

async function store(id: string, change: Choices): Promise<void> {
  const known = getState().transcript?.conversation
  const { version } =
    known?.id === id ? known : (await request('conversation.open', { id, turns: 1 })).conversation
  const conversation = await request('conversation.update', { id, version, ...change })
  setState(({ transcript }) =>
    transcript?.conversation.id === id ? { transcript: { ...transcript, conversation } } : {},
  )
}

async function choose(change: Choices): Promise<void> {
  const id = currentId()
  const choices = { ...getState().choices, ...change }
  setState({ choices })
  if (id === null) return
  saving = saving.then(async () => (await attempt(() => store(id, change))) || refresh())
  await saving
  if (getState().choices === choices) setState({ choices: {} })
}

export function setResources(resources: ResourceSet): Promise<void> {
  return choose({ resources: [...new Set(resources)] })
}

export function setModel(modelId: string | null): Promise<void> {
  return choose({ modelId })
}

/** "Use in this conversation". */
export function switchOn(resource: string): Promise<void> {
  openChat()
  return setResources([...settingsOf(getState()).resources, resource])
}

/** The current conversation's id, once it exists and holds the person's choices. */
async function readyConversation(title?: string): Promise<string> {
  const id = currentId()
  if (id !== null) return saving.then(() => id)
  const conversation = await request('conversation.create', { ...getState().choices, title })
  changeUnsent(conversation.id, readUnsent(null))
  discardUnsent(null)
  if (currentId() === null) {
    setState({
      transcript: transcriptOf({
        conversation,
        turns: [],
        messages: [],
        calls: [],
        drafts: [],
        versions: [],
      }),
    })
    useNavigation.setState({ conversationId: conversation.id })
  }
  return conversation.id
}

export async function sendUnsent(): Promise<void> {
  const unsent = readUnsent(currentId())
  await sendFrom(await readyConversation(), unsent)
}

export async function sendText(text: string): Promise<void> {
  await request('turn.send', { conversationId: await readyConversation(), text })
}

export async function runTool(tool: string, args: Arguments): Promise<void> {
  // A conversation that starts with a tool is named after it.
  const tools = currentId() === null ? await request('tool.list', {}) : []
  const title = tools.find(({ name }) => name === tool)?.title[currentLanguage()]
  await request('turn.call', { conversationId: await readyConversation(title), tool, arguments: args })
  openChat()
}

export async function startFlow(key: string, text: string): Promise<void> {
  await request('flow.start', {
    conversationId: await readyConversation(),
    key,
    text,
    language: currentLanguage(),
  })
  openChat()
}
