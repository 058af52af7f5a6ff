import { parse } from 'jsonc-parser'
import type { Agent } from '@shared/agent'
import { phrase } from '@shared/phrase'
import { checkJsonc, jsoncOptions } from '../../jsonc'
import { parseOrRefuse } from '../../validation'
import { note, type Arrival, type Note } from './arrival'
import { badFile, textOf, type BroughtFile } from '../../brought-file'
import { packFileSchema, type PackFile } from './pack-format'

function parseJson(file: BroughtFile): unknown {
  const text = textOf(file)
  checkJsonc(text, ({ zh, en }) =>
    badFile(
      file.path,
      phrase(`${zh}。请修正，或重新导出场景包。`, `${en}. Correct it, or export the pack again.`),
    ),
  )
  return parse(text, [], jsoncOptions)
}

function notesOn({ experts, skills, mcpServers, operations }: PackFile): Note[] {
  const allowRules = experts.flatMap(({ key, rules }) =>
    rules.filter(({ decision }) => decision === 'allow').map(({ pattern }) => `${key}: ${pattern}`),
  )
  const skillTools = skills.flatMap(({ name, tools }) => tools.map((tool) => `${name}: ${tool}`))
  const models = experts.flatMap(({ key, model }) =>
    model ? `${key}: ${model.name} ${model.baseUrl ?? ''}`.trim() : [],
  )
  const servers = Object.entries(mcpServers).map(
    ([key, { command, args = [], url }]) => `${key}: ${[command, ...args, url].filter(Boolean).join(' ')}`,
  )
  const endpoints = operations.map(({ operation: { name, method, path } }) => `${name}: ${method} ${path}`)
  return [
    ...note('allow_rule', allowRules),
    ...note('skill_tools', skillTools),
    ...note('model', models),
    ...note('mcp', servers),
    ...note('operation', endpoints),
  ]
}

function expertOf({ model: _recommended, rules, ...expert }: PackFile['experts'][number]): Agent {
  return {
    ...expert,
    promptVersion: 1,
    modelId: null,
    rules: rules.filter(({ decision }) => decision !== 'allow'),
  }
}

export function readPack(file: BroughtFile): Arrival {
  const packed = parseOrRefuse(packFileSchema, parseJson(file), 'bad_file', file.path)
  const { key, name, description, resources, starters, experts, skills, operations } = packed
  return {
    packs: [{ key, name, description, resources, starters }],
    agents: experts.map(expertOf),
    skills,
    operations,
    notes: notesOn(packed),
  }
}
