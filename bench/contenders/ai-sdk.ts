import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { stepCountIs, streamText, tool } from 'ai'
import { z } from 'zod'
import {
  historyOf,
  lookUp,
  prompts,
  serve,
  systemPrompt,
  toolArguments,
  toolsOf,
  toolSteps,
  type Contender,
} from '../work'

const { OPENAI_BASE_URL: baseURL = '', OPENAI_API_KEY: apiKey } = process.env
const model = createOpenAICompatible({ name: 'bench', baseURL, apiKey, includeUsage: true })('bench')
const tools = Object.fromEntries(
  toolsOf(Number(process.argv[2])).map(({ name, description }) => [
    name,
    tool({ description, inputSchema: z.object(toolArguments), execute: lookUp }),
  ]),
)

const contender: Contender = async (job) => {
  const messages = [...historyOf(job), { role: 'user' as const, content: job.prompt }]
  return async () => {
    const { textStream } = streamText({
      model,
      system: systemPrompt,
      messages,
      tools,
      stopWhen: stepCountIs(toolSteps + 1),
    })
    let answer = ''
    for await (const text of textStream) answer += text
    return answer
  }
}

if (process.send) serve(contender)
else console.log(await (await contender({ prompt: prompts.hello, history: 0 }))())
