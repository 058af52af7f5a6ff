import { useQuery } from '../core'
import { useText } from '../i18n'

/** An agent that has been deleted goes by its key. */
export function useAgentName(): (key: string) => string {
  const text = useText()
  const agents = useQuery('library.list', {}, ['library']).data?.agents
  return (key) => text(agents?.find((agent) => agent.key === key)?.name ?? key)
}
