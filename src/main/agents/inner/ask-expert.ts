import { z } from 'zod'
import { innerTools, type Agent } from '@shared/agent'
import { phrase } from '@shared/phrase'
import { argument, defineRead } from '../../tools/define-tool'
import type { Tool } from '../../tools/tool'

export function expertLine({ key, name, description }: Agent): string {
  return `- ${key} (${name.zh}): ${description.en}`
}

export function askExpert(experts: readonly Agent[]): Tool {
  return defineRead(
    {
      name: innerTools.askExpert,
      title: phrase('交给专家', 'Ask an expert'),
      description: [
        'Hand a task of many steps to an expert, and get its report. Do simple things yourself.',
        ...experts.map(expertLine),
      ].join('\n'),
      arguments: {
        expert: argument(z.enum(experts.map(({ key }) => key)), phrase('专家', 'Expert')),
        task: argument(z.string().trim().min(1).max(20_000), phrase('任务', 'Task'), {
          description:
            'In the person’s language, with every fact needed: the expert cannot see this conversation.',
        }),
      },
      run: () => Promise.reject(new Error('A task is handed over by the turn, not run by the gate.')),
    },
    'delegate',
  )
}
