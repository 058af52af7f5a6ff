import { Plug } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { phrase } from '@shared/phrase'
import type { SettingsPage } from '../core'
import { ServerList } from './servers/server-list'
import { ServerPage } from './servers/server-page'

function McpPage(): ReactNode {
  const [name, setName] = useState<string | null>(null)
  return name === null ? (
    <ServerList onOpen={setName} />
  ) : (
    <ServerPage name={name} onBack={() => setName(null)} />
  )
}

export const page: SettingsPage = {
  id: 'mcp',
  title: phrase('MCP 服务器', 'MCP servers'),
  icon: Plug,
  order: 50,
  Component: McpPage,
}
