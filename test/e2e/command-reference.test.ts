import { expect, test } from 'vitest'
import { deskhand } from './support/deskhand'

/** A command's help, then that of each command which it lists. */
async function sections(path: string[]): Promise<string[]> {
  const { stdout } = await deskhand([...path, '--help'])
  const help = stdout.replace(/\nGlobal Options:\n( .*\n)+/, '').trimEnd()
  const names = help.split('\nCommands:\n')[1]?.match(/(?<=^ {2})(?!help\b)[a-z-]+/gm) ?? []
  const all = [`## ${['deskhand', ...path].join(' ')}\n\n\`\`\`text\n${help}\n\`\`\`\n`]
  for (const name of names) all.push(...(await sections([...path, name])))
  return all
}

test('the command reference is what --help says', async () => {
  const introduction = `# Commands

Every command takes \`--demo\` and \`--json\`. [The command line](command-line.md) explains approvals, JSON and exit codes.

This page is generated from \`--help\` by \`npx vitest run test/e2e/command-reference -u\`.
`
  await expect([introduction, ...(await sections([]))].join('\n')).toMatchFileSnapshot(
    '../../docs/commands.md',
  )
})
