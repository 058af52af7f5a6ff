import type { ReactNode } from 'react'
import { setComposerText, useCurrentConversation } from '../conversation'
import { useQuery } from '../core'
import { useText } from '../i18n'
import { Suggestions } from '../ui'

const maxStarters = 6

/** Those of the packs that are on. */
export function StarterPrompts(): ReactNode {
  const text = useText()
  const { resources } = useCurrentConversation()
  const packs = useQuery('library.list', {}, ['library']).data?.packs ?? []
  const starters = resources
    .toReversed()
    .flatMap((resource) => packs.find(({ key }) => resource === `pack:${key}`)?.starters ?? [])
  return (
    <Suggestions items={[...new Set(starters.map(text))].slice(0, maxStarters)} onPick={setComposerText} />
  )
}
