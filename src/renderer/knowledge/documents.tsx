import { FileText, Megaphone, SearchX, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { KnowledgeDocument } from '@shared/contract/knowledge'
import { request, useQuery } from '../core'
import { useFormat, useText } from '../i18n'
import {
  attempt,
  Button,
  confirm,
  EmptyState,
  Form,
  IconButton,
  Loaded,
  Notice,
  Row,
  Rows,
  SearchInput,
  Section,
} from '../ui'
import styles from './knowledge.module.css'
import { PassageList } from './passage-list'
import { showSource } from './source'
import { useStrings } from './strings'

const pageSize = 50

function Matches({ query }: { query: string }): ReactNode {
  const t = useStrings()
  const text = useText()
  return (
    <Loaded query={useQuery('knowledge.search', { query }, ['knowledge'])}>
      {({ passages, caution }) => (
        <>
          <Notice tone="warning">{text(caution)}</Notice>
          {passages.length > 0 ? (
            <PassageList passages={passages} />
          ) : (
            <EmptyState icon={SearchX} title={t('noMatch')} />
          )}
        </>
      )}
    </Loaded>
  )
}

export function Documents({ documents }: { documents: readonly KnowledgeDocument[] }): ReactNode {
  const t = useStrings()
  const text = useText()
  const format = useFormat()
  const [typed, setTyped] = useState('')
  const [query, setQuery] = useState('')
  const [shown, setShown] = useState(pageSize)
  const named = documents.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()))

  async function remove(chosen: readonly KnowledgeDocument[], title: string): Promise<void> {
    if (!(await confirm({ title, body: t('removeBody'), action: t('removeAction'), danger: true }))) return
    await attempt(() => request('knowledge.remove', { ids: chosen.map(({ id }) => id) }))
  }
  function type(value: string): void {
    setTyped(value)
    if (!value) setQuery('')
  }

  return (
    <Section
      title={t('documents')}
      actions={
        <Button
          size="small"
          variant="ghost"
          onClick={() => remove(documents, t('removeMany', { count: documents.length }))}
        >
          {t('removeAll')}
        </Button>
      }
    >
      {/* On Enter, since each search may be a request to an embedding model. */}
      <Form onSubmit={() => setQuery(typed.trim())}>
        <SearchInput placeholder={t('trySearch')} maxLength={1000} value={typed} onChange={type} />
      </Form>
      {named.length > 0 && (
        <Rows>
          {named.slice(0, shown).map((document) => {
            const { id, name, kind, passages, caution, updatedAt } = document
            const facts = [
              kind === 'notice' && t('notice'),
              t('passages', { count: passages }),
              format.date(updatedAt),
            ]
            return (
              <Row
                key={id}
                icon={kind === 'notice' ? Megaphone : FileText}
                title={name}
                description={
                  <>
                    {facts.filter(Boolean).join(' · ')}
                    {caution && <span className={styles.caution}>{text(caution)}</span>}
                  </>
                }
                onOpen={() => showSource({ documentId: id })}
              >
                <IconButton
                  icon={Trash2}
                  label={t('remove', { name })}
                  onClick={() => remove([document], t('removeOne', { name }))}
                />
              </Row>
            )
          })}
        </Rows>
      )}
      {named.length > shown && (
        <Button onClick={() => setShown(shown + pageSize)}>
          {t('showMore', { count: Math.min(pageSize, named.length - shown) })}
        </Button>
      )}
      {query && <Matches query={query} />}
    </Section>
  )
}
