import { useState, type ReactNode } from 'react'
import type { Candidate } from '@shared/contract/operations'
import { groupBy } from '../core'
import { useText } from '../i18n'
import {
  Checkbox,
  EmptyState,
  Gradually,
  Inline,
  Row,
  Rows,
  SearchInput,
  Section,
  Stack,
  useCommonStrings,
} from '../ui'
import { Endpoint } from './endpoint'
import { useStrings } from './strings'

export const endpointKey = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`

interface CandidateListProps {
  candidates: Candidate[]
  /** Both hold endpoint keys. */
  imported: ReadonlySet<string>
  picked: ReadonlySet<string>
  onPick: (key: string, pick: boolean) => void
}

export function CandidateList({ candidates, imported, picked, onPick }: CandidateListProps): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const [search, setSearch] = useState('')
  const [showAll, setShowAll] = useState(false)

  const shown = candidates.filter(
    ({ draft, path, summary, group }) =>
      (draft || showAll) && `${path} ${summary} ${group}`.toLowerCase().includes(search.trim().toLowerCase()),
  )
  const groups = groupBy(shown, ({ group }) => group)

  function row(candidate: Candidate): ReactNode {
    const key = endpointKey(candidate)
    const why = imported.has(key) ? t('imported') : text(candidate.obstacle)
    const box = (
      <Checkbox
        label={candidate.summary || key}
        checked={picked.has(key)}
        disabled={!!why}
        onChange={(pick) => onPick(key, pick)}
      />
    )
    return (
      <Row key={key} title={box} description={why}>
        <Endpoint method={candidate.method} path={candidate.path} />
      </Row>
    )
  }

  return (
    <Stack gap={5}>
      <Inline justify="between" gap={4}>
        <SearchInput value={search} onChange={setSearch} />
        <Checkbox label={t('showAll')} checked={showAll} onChange={setShowAll} />
      </Inline>
      {groups.length === 0 && <EmptyState title={common('noMatches')} />}
      <Gradually items={groups.flat()}>
        {(drawn) =>
          groupBy(drawn, ({ group }) => group).map((members) => (
            <Section key={members[0].group} title={members[0].group}>
              <Rows>{members.map(row)}</Rows>
            </Section>
          ))
        }
      </Gradually>
    </Stack>
  )
}
