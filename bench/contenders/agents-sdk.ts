import { Agent, assistant, run, setOpenAIAPI, setTracingDisabled, tool, user } from '@openai/agents'
import { z } from 'zod'
import { historyOf, lookUp, serve, systemPrompt, toolArguments, toolsOf, toolSteps } from '../work'

setOpenAIAPI('chat_completions')
// Its traces would go to OpenAI.
setTracingDisabled(true)

const agent = new Agent({
  name: 'Bench',
  model: 'bench',
  instructions: systemPrompt,
  tools: toolsOf(Number(process.argv[2])).map((named) =>
    tool({ ...named, parameters: z.object(toolArguments), execute: lookUp }),
  ),
})

serve(async (job) => {
  const input = [
    ...historyOf(job).map(({ role, content }) => (role === 'user' ? user(content) : assistant(content))),
    user(job.prompt),
  ]
  return async () => {
    const result = await run(agent, input, { stream: true, maxTurns: toolSteps + 1 })
    let answer = ''
    for await (const text of result.toTextStream()) answer += text
    await result.completed
    return answer
  }
})
