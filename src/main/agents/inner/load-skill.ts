import { z } from 'zod'
import { innerTools } from '@shared/agent'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Skill } from '@shared/skill'
import { argument, defineRead } from '../../tools/define-tool'
import type { Tool } from '../../tools/tool'

export function skillLine({ name, description }: Skill): string {
  return `- ${name}: ${description.replaceAll(/\s+/g, ' ')}`
}

/** The part of the system prompt that names the skills. Their bodies stay out until one is used. */
export function skillIndex(skills: readonly Skill[]): string {
  const heading = `Skills. When a request fits one, first read it with ${innerTools.loadSkill}, then follow it.`
  return [heading, ...skills.map(skillLine)].join('\n')
}

function read({ name, body, files }: Skill, path: string | undefined): string {
  const paths = files.map((file) => file.path).join(', ')
  if (!path) return paths ? `${body}\n\nFiles that ${innerTools.loadSkill} can read: ${paths}` : body

  const file = files.find((candidate) => candidate.path === path.replace(/^\.\//, ''))
  if (file) return file.text
  throw new Problem(
    'bad_arguments',
    phrase(
      `技能 ${name} 中没有文件 ${path}，脚本不会被运行。可读取的文件：${paths || '无'}。`,
      `The skill ${name} has no file ${path}, and scripts are not run. Its files: ${paths || 'none'}.`,
    ),
  )
}

export function loadSkill(skills: readonly Skill[]): Tool {
  const byName = Object.fromEntries(skills.map((skill) => [skill.name, skill]))
  return defineRead({
    name: innerTools.loadSkill,
    title: phrase('读取技能', 'Load a skill'),
    description: 'Read the instructions of a skill, or one of the files that they refer to.',
    arguments: {
      name: argument(z.enum(Object.keys(byName)), phrase('技能', 'Skill')),
      file: argument(z.string().max(500).optional(), phrase('文件', 'File'), {
        description: 'Leave out to get the instructions.',
      }),
    },
    run: async ({ name, file }) => {
      const text = read(byName[name] as Skill, file)
      return { text, blocks: [{ kind: 'text', text }] }
    },
  })
}
