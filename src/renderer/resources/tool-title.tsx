import type { ReactNode } from 'react'
import type { ToolListing } from '@shared/tool'
import { useText } from '../i18n'
import styles from './resources.module.css'

export function ToolTitle({ tool }: { tool: ToolListing }): ReactNode {
  const title = useText()(tool.title)
  const origin = tool.source.startsWith('mcp:') ? `${tool.source} ` : ''
  return (
    <>
      {title}
      <span className={styles.name}>{title === tool.name ? origin : origin + tool.name}</span>
    </>
  )
}

export function toolsThatFit(tools: readonly ToolListing[], search: string): ToolListing[] {
  const sought = search.trim().toLowerCase()
  return tools.filter(({ name, title, source }) =>
    `${name} ${title.zh} ${title.en} ${source}`.toLowerCase().includes(sought),
  )
}

/** The last is the narrowest: an MCP tool by its original name, which is how the resource bar lists it. */
export function ownResource({ name, resources }: ToolListing): string {
  return resources.at(-1) ?? `tool:${name}`
}
