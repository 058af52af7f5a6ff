import { useState, type ReactNode } from 'react'
import { useAccount } from '../../core'
import { Code, Tabs } from '../../ui'

const json = (value: unknown): string => JSON.stringify(value, null, 2)

function configsFor(url: string, token: string, demo: boolean): Record<string, string> {
  const headers = { Authorization: `Bearer ${token}` }
  const args = ['mcp', 'serve', ...(demo ? ['--demo'] : [])]
  return {
    Cursor: json({ mcpServers: { deskhand: { url, headers } } }),
    'VS Code': json({ servers: { deskhand: { type: 'http', url, headers } } }),
    'Cherry Studio': json({ mcpServers: { deskhand: { type: 'streamableHttp', url, headers } } }),
    'Claude Code': `claude mcp add --transport http deskhand ${url} --header "Authorization: Bearer ${token}"`,
    'Claude Desktop': json({ mcpServers: { deskhand: { command: 'deskhand', args } } }),
  }
}

export function ClientConfigs({ url, token = 'TOKEN' }: { url: string; token?: string }): ReactNode {
  const demo = useAccount()?.identity.kind === 'demo'
  const configs = configsFor(url, token, demo)
  const [client, setClient] = useState('Cursor')
  return (
    <Tabs
      value={client}
      onChange={setClient}
      tabs={Object.keys(configs).map((value) => ({ value, label: value }))}
    >
      <Code>{configs[client] ?? ''}</Code>
    </Tabs>
  )
}
