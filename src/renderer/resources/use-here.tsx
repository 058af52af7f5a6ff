import type { ReactNode } from 'react'
import { switchOn, useCurrentConversation } from '../conversation'
import { Badge, Button } from '../ui'
import { holders, useChoices } from './choices'
import { useStrings } from './strings'

/** Tells which resources are on in the current conversation, by themselves or through a pack or a server. */
export function useIsOn(): (resource: string) => boolean {
  const { resources } = useCurrentConversation()
  const held = holders(useChoices().data ?? [], resources)
  return (resource) => resources.includes(resource) || held.has(resource)
}

/** How every settings page tells "on" from "only configured". */
export function UseHere({ resource, on }: { resource: string; on: boolean }): ReactNode {
  const t = useStrings()
  if (on) return <Badge tone="accent">{t('on')}</Badge>
  return (
    <Button size="small" onClick={() => switchOn(resource)}>
      {t('useHere')}
    </Button>
  )
}
