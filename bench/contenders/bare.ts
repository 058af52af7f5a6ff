// No peer: the least that any program does which sends with `openai`, and so the most that Deskhand could reach.
import { OpenAI } from 'openai'
import { historyOf, lookUp, prompts, serve, systemPrompt, toolsOf, type Contender } from '../work'

const client = new OpenAI()
const properties = { id: { type: 'string' }, keyword: { type: 'string' }, limit: { type: 'number' } }
const tools = toolsOf(Number(process.argv[2])).map((named) => ({
  type: 'function' as const,
  function: { ...named, parameters: { type: 'object', properties } },
}))

const contender: Contender = async (job) => {
  const messages: OpenAI.ChatCompletionMessageParam[] = [
    { role: 'system', content: systemPrompt },
    ...historyOf(job),
    { role: 'user', content: job.prompt },
  ]
  return async () => {
    for (;;) {
      const request = client.chat.completions.create({ model: 'bench', stream: true, messages, tools })
      const events = (await (await request.asResponse()).text()).match(/\{.*/g) ?? []
      const deltas = events.map((event) => JSON.parse(event).choices[0]?.delta ?? {})
      const [call] = deltas[0].tool_calls ?? []
      if (!call) return deltas.map(({ content }) => content).join('')
      const content = await lookUp(JSON.parse(call.function.arguments))
      messages.push(
        { role: 'assistant', tool_calls: [call] },
        { role: 'tool', tool_call_id: call.id, content },
      )
    }
  }
}

if (process.send) serve(contender)
else console.log(await (await contender({ prompt: prompts.hello, history: 0 }))())
