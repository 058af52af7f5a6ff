import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { file, startAgents } from '../fixtures'

const head =
  '---\nname: leave\ndescription: 请假规定\nallowed-tools: a Bash(git add:*)\nlicense: MIT\n---\n\n# 步骤\n\n---\n先查余额。\n'
const folder = {
  'leave/SKILL.md': head,
  'leave/references/天数.md': '十天',
  'leave/scripts/run.py': 'print(1)',
  'leave/assets/logo.png': 'png',
  'leave/.DS_Store': '',
}
const stored = { name: 'leave', description: '请假规定', body: '# 步骤\n\n---\n先查余额。', tools: [] }
const zip = (entries, rename = (path) => path) =>
  file(
    's.zip',
    zipSync(Object.fromEntries(Object.entries(entries).map(([path, text]) => [rename(path), strToU8(text)]))),
  )

async function bring(files, more) {
  const agents = await startAgents()
  const review = await agents.api('library.import', { kind: 'skill', files, ...more })
  return { ...agents, review, skill: await agents.api('skill.get', { key: 'leave' }) }
}

test.each(
  Object.entries({
    'a folder': Object.entries(folder).map(([path, text]) => file(path, text)),
    'a zip': [zip({ ...folder, '__MACOSX/leave/._SKILL.md': 'x' })],
    'a zip with no folder in it': [zip(folder, (path) => path.slice('leave/'.length))],
    'a zip with backslashes': [zip(folder, (path) => path.replaceAll('/', '\\'))],
  }),
)('%s gives the skill and its text, and says that scripts are not run', async (_, files) => {
  const { skill, review } = await bring(files)
  expect(skill).toEqual({ ...stored, files: [{ path: 'references/天数.md', text: '十天' }] })
  expect(review.notes).toMatchObject([
    { kind: 'skill_tools', details: ['leave: a', 'leave: Bash(git add:*)'] },
    {
      kind: 'script',
      message: { en: expect.stringContaining('not run') },
      details: [expect.stringContaining('run.py')],
    },
    { kind: 'left_out', details: [expect.stringContaining('logo.png')] },
  ])
})

test.each(
  Object.entries({
    'a byte-order mark and CRLF': `\ufeff${head.replaceAll('\n', '\r\n')}`,
    'empty lines on top': `\n\n${head}`,
    'spaces at the ends of its header’s lines': head.replace('---\nname: leave\n', '--- \nname: leave  \n'),
    'a folded description': head.replace('description: ', 'description: >\n  '),
  }),
)('a SKILL.md with %s reads the same', async (_, text) => {
  expect((await bring([file('SKILL (1).md', text)])).skill).toEqual({ ...stored, files: [] })
})

test('allowed-tools come with the skill only if accepted, and change no rule', async () => {
  const { skill, assembly, world } = await bring([file('SKILL.md', head)], { acceptTools: true })
  expect(skill.tools).toEqual(['a'])
  world.tools = world.tools.map((tool) => ({ ...tool, effect: 'external' }))
  expect((await assembly(['skill:leave'])).toolset.verdicts.get('a')).toMatchObject({
    hidden: null,
    decision: 'ask',
  })
})

test('a file belongs to the nearest skill above it, and one under no skill is left out', async () => {
  const inner = { 'leave/sick/SKILL.md': head.replace('leave', 'sick'), 'leave/sick/a/note.md': '病假' }
  const { api, skill, review } = await bring([zip({ ...folder, ...inner, 'leave-old/note.md': '旧' })])
  expect(skill.files).toEqual([{ path: 'references/天数.md', text: '十天' }])
  expect((await api('skill.get', { key: 'sick' })).files).toEqual([{ path: 'a/note.md', text: '病假' }])
  expect(review.notes.at(-1).details).toEqual(['s.zip/leave-old/note.md', 's.zip/leave/assets/logo.png'])
})

test('a review stores nothing', async () => {
  const { api } = await startAgents()
  const { items } = await api('library.review', { kind: 'skill', files: [file('SKILL.md', head)] })
  expect(items).toMatchObject([{ key: 'leave', change: 'new', instructions: stored.body }])
  expect((await api('library.list')).skills).toEqual([])
})

test.each([
  [/SKILL.md: the header is missing/, file('SKILL.md', '# No header')],
  [/SKILL.md: name: /, file('SKILL.md', head.replace('leave', 'My Skill'))],
  [/SKILL.md: description: /, file('SKILL.md', head.replace('description', 'descripton'))],
  [/SKILL.md: line 3 \(description\)/, file('SKILL.md', head.replace('请假规定', 'Use when: asked'))],
  [/SKILL.md: body: /, file('SKILL.md', head + 'x'.repeat(100_000))],
  [/SKILL.md: not UTF-8/, file('SKILL.md', Buffer.from(`\ufeff${head}`, 'utf16le'))],
  [/s.zip: it is damaged/, file('s.zip', 'not a zip')],
  [/s.zip: it holds no SKILL.md/, zip({ 'README.md': 'x' })],
  [/s.zip: over the limit of 10 MB/, zip({ ...folder, 'leave/big.txt': 'x'.repeat(11e6) })],
  [
    /s.zip\/second\/SKILL.md: description: /,
    zip({ ...folder, 'second/SKILL.md': '---\nname: second\n---\nx' }),
  ],
  [/second\/SKILL.md: name: another skill/, zip({ ...folder, 'second/SKILL.md': head })],
])('is refused whole: %s', async (message, brought) => {
  const { api } = await startAgents()
  await expect(api('library.import', { kind: 'skill', files: [brought] })).rejects.toThrow(message)
  expect((await api('library.list')).skills).toEqual([])
})
