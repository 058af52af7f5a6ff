import { ChatOpenAI } from '@langchain/openai'
import { createAgent, tool } from 'langchain'
import { z } from 'zod'
import { historyOf, lookUp, serve, systemPrompt, toolArguments, toolsOf } from '../work'

const agent = createAgent({
  model: new ChatOpenAI({ model: 'bench', configuration: { baseURL: process.env.OPENAI_BASE_URL } }),
  systemPrompt,
  tools: toolsOf(Number(process.argv[2])).map((named) =>
    tool(lookUp, { ...named, schema: z.object(toolArguments) }),
  ),
})

serve(async (job) => {
  const messages = [...historyOf(job), { role: 'user', content: job.prompt }]
  return async () => {
    let answer = ''
    for await (const [message] of await agent.stream({ messages }, { streamMode: 'messages' })) {
      if (message.type === 'ai') answer += message.text
    }
    return answer
  }
})
