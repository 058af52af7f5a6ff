import { parseDocument, type Document } from 'yaml'
import { z } from 'zod'
import { phrase } from '@shared/phrase'
import { skillSchema, type Skill } from '@shared/skill'
import { parseOrRefuse } from '../../validation'
import { badFile, textOf, type BroughtFile } from '../../brought-file'

const frontMatter = /^\s*---[ \t]*\n[\s\S]*?^---[ \t]*$/my

const headerSchema = skillSchema
  .pick({ name: true, description: true })
  .extend({ 'allowed-tools': z.union([z.string(), z.array(z.string())]).default([]) })

export interface SkillFile extends Pick<Skill, 'name' | 'description' | 'body'> {
  /** As written, such as `search_user` or `Bash(git add:*)`. */
  readonly allowedTools: string[]
}

function valueOf(path: string, document: Document): unknown {
  try {
    return document.toJS() ?? {}
  } catch {
    throw badFile(
      path,
      phrase(
        '文件头的 YAML 别名（以 * 开头的值）未定义或过多。请给这些值加上引号。',
        'the header has an unknown YAML alias, or too many. Quote each value that starts with *.',
      ),
    )
  }
}

function parseHeader(path: string, yaml: string): unknown {
  // The failsafe schema reads every value as text, so that a name such as 2024 stays one.
  const document = parseDocument(yaml, { schema: 'failsafe' })
  const [error] = document.errors
  if (!error) return valueOf(path, document)
  const line = error.linePos?.[0].line ?? 1
  const field = /^[\w-]+(?=:)/.exec(yaml.split('\n')[line - 1] ?? '')?.[0] ?? 'YAML'
  throw badFile(
    path,
    phrase(
      `第 ${line} 行（${field}）不是有效的 YAML（${error.code}）。含冒号的值请加上引号，每个字段只写一次。`,
      `line ${line} (${field}) is not valid YAML (${error.code}). Quote a value that holds a colon, and give each field once.`,
    ),
  )
}

/** Reads a SKILL.md of the Agent Skills format. */
export function readSkillFile(file: BroughtFile): SkillFile {
  const text = textOf(file)
  const match = new RegExp(frontMatter).exec(text)
  if (!match) {
    throw badFile(
      file.path,
      phrase(
        '缺少文件头。文件应以两行 --- 开头，中间写 name 和 description。',
        'the header is missing. The file must begin with name and description between two lines of ---.',
      ),
    )
  }
  const yaml = text.slice(0, match[0].lastIndexOf('---'))
  const { name, description, ...header } = parseOrRefuse(
    headerSchema,
    parseHeader(file.path, yaml),
    'bad_file',
    file.path,
  )
  const allowed = [header['allowed-tools']].flat().join(' ')
  return {
    name,
    description,
    body: text.slice(match[0].length).trim(),
    allowedTools: allowed.match(/[^\s,(]+(\([^)]*\))?/g) ?? [],
  }
}
