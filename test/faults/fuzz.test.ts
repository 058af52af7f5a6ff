import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { parseAddress } from '@main/backend/address'
import { dataOf, parseEnvelope } from '@main/backend/envelope'
import { candidatesIn } from '@main/backend/operations/candidates'
import { readDocument } from '@main/backend/operations/openapi'
import { openApiDocument } from '@main/demo/stand-in/openapi'
import { readCases } from '@main/evals/read-cases'
import { messageReader } from '@main/mcp/process/message-reader'
import { ArgumentsText } from '@main/models/stream/arguments-text'
import { readPolicyFile } from '@main/policy/policy-file'
import { problemData } from '@shared/problem'
import { startApp } from '../support/app'
import * as samples from './support/samples'
import { fuzzing } from './support/seeds'
import { awkwardText, fileOf, spoiltJson, spoiltText } from './support/spoil'

const asText = (sample) => [sample, spoiltText(sample)]
const asJson = (sample) => [JSON.stringify(sample), spoiltJson(sample)]
const options = { timeout: 600_000 }

function readFlow({ api }, source) {
  return api('flow.check', { source })
}
function readPolicy({ dataFolder }, text) {
  writeFileSync(join(dataFolder, 'policy.json'), text)
  return readPolicyFile(join(dataFolder, 'policy.json'))
}
function readEnvelope(_app, text) {
  const envelope = parseEnvelope(text)
  return envelope && dataOf(envelope)
}
const review = (kind, name) => (app, text) => app.api('library.review', { kind, files: [fileOf(name, text)] })
const attach = (name) => (app, text) => app.api('attachment.read', { file: fileOf(name, text) })
const anyText = ['年假', awkwardText.filter((text) => text.trim() !== '')]

test.each([
  ['a pack', ...asJson(samples.pack), review('pack', 'sales.json')],
  ['a skill', ...asText(samples.skill), review('skill', 'SKILL.md')],
  ['a flow', ...asJson(samples.flow), readFlow],
  ['a flow in YAML', ...asText(stringify(samples.flow)), readFlow],
  [
    'an MCP client’s file',
    ...asJson(samples.clientFile),
    ({ api }, text) => api('mcp.previewImport', { source: { text } }),
  ],
  [
    'an OpenAPI document',
    ...asJson(openApiDocument('', { generation: 5 })),
    (_, text) => candidatesIn(readDocument(fileOf('api.json', text)), []),
  ],
  [
    'evaluation cases',
    ...asJson(samples.cases),
    (_, text) => readCases([fileOf('cases.yaml', text)], [], ['delete_user']),
  ],
  ['a policy', ...asJson(samples.policy), readPolicy],
  [
    'a backend’s answer',
    ...asJson({ code: 200, msg: 'ok', rows: [{ userId: 1, roleIds: [2] }], total: 1 }),
    readEnvelope,
  ],
  [
    'a backend’s address',
    ...asText('https://oa.invalid:8443/prod-api/login'),
    (_, text) => parseAddress(text),
  ],
  [
    'a Markdown document',
    ...asText('# 年假\n\n满一年\n===\n\n```\n# no\n```\n| a |\n|---|\n| 5 |'),
    attach('a.md'),
  ],
  [
    'an HTML document',
    ...asText('<h1>年假</h1><table><tr><td>5</td></tr></table><h2>病假</h2><p>证明'),
    attach('a.html'),
  ],
  ['a CSV file', ...asText('名单\r\n姓名,部门\r\n"陆, 远",后端组\r\n韩磊,"品牌\n组"'), attach('a.csv')],
  ['a search of conversations', ...anyText, ({ api }, query) => api('conversation.search', { query })],
  ['a search of knowledge', ...anyText, ({ api }, query) => api('knowledge.search', { query })],
])('%s, however spoilt, is read or refused with a cause', options, async (_, sample, spoilt, read) => {
  const app = await startApp({ demo: false, model: null })
  expect(await read(app, sample)).toBeTruthy()
  await fc.assert(
    fc.asyncProperty(spoilt, async (text) => {
      const problem = await Promise.try(read, app, text).then(() => null, problemData)
      expect(problem).not.toEqual(expect.objectContaining({ code: 'unexpected' }))
    }),
    fuzzing,
  )
})

const anyObject = fc.dictionary(awkwardText, fc.oneof(awkwardText, fc.jsonValue({ maxDepth: 2 })))

test('streamed arguments are whole at their last character, and not before', () => {
  fc.assert(
    fc.property(anyObject, (value) => {
      const characters = [...JSON.stringify(value)]
      const growing = new ArgumentsText()
      const wholeAt = characters.findIndex((character) => (growing.append(character), growing.whole))
      expect(wholeAt).toBe(characters.length - 1)
    }),
    fuzzing,
  )
})

test('an MCP server’s messages are found among any noise, however its output is split', () => {
  const lines = fc.array(fc.tuple(awkwardText, anyObject), { maxLength: 4 })
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 40 }), (all, size) => {
      const sent = all.map(([, result], id) => JSON.stringify({ jsonrpc: '2.0', id, result }))
      const output = all.map(([noise], at) => `${noise}${sent[at]}\n`).join('')
      const found = []
      const read = messageReader({ message: (message) => found.push(JSON.stringify(message)), stray() {} })
      for (let at = 0; at < output.length; at += size) read(output.slice(at, at + size))
      expect(found).toEqual(sent)
    }),
    fuzzing,
  )
})
