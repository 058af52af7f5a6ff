import { ExternalLink } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Elicitation, ElicitationAnswer } from '@shared/contract/mcp'
import { SchemaForm } from '../commands/schema-form'
import { request, useQuery } from '../core'
import { attempt, Button, Card, Code, Inline, Muted, openLink } from '../ui'
import styles from './mcp.module.css'
import { useStrings } from './strings'

function ElicitationCard({ id, server, message, schema, url }: Elicitation): ReactNode {
  const t = useStrings()
  const answer = (given: ElicitationAnswer): Promise<void> => request('elicitation.answer', { id, ...given })
  async function visit(address: string): Promise<void> {
    if (await openLink(address)) await answer({ action: 'accept' })
  }
  return (
    <section aria-label={t('asks', { server })}>
      <Card>
        <Inline justify="between">
          <strong>{t('asks', { server })}</strong>
          <Button size="small" onClick={() => attempt(() => answer({ action: 'decline' }))}>
            {t('decline')}
          </Button>
        </Inline>
        <p className={styles.written}>{message}</p>
        {schema && (
          <>
            <Muted>{t('goesTo')}</Muted>
            <SchemaForm
              schema={schema}
              submitLabel={t('answer')}
              onSubmit={(content) =>
                answer({ action: 'accept', content: content as ElicitationAnswer['content'] })
              }
            />
          </>
        )}
        {url && (
          <>
            <Code>{url}</Code>
            <Inline justify="end">
              <Button variant="primary" icon={ExternalLink} onClick={() => attempt(() => visit(url))}>
                {t('openPage')}
              </Button>
            </Inline>
          </>
        )}
      </Card>
    </section>
  )
}

/** What servers ask of the person in the middle of this conversation's calls. */
export function Elicitations({ conversationId }: { conversationId: string }): ReactNode {
  const { data = [] } = useQuery('elicitation.list', {}, ['elicitations'])
  return data
    .filter((elicitation) => elicitation.conversationId === conversationId)
    .map((elicitation) => <ElicitationCard key={elicitation.id} {...elicitation} />)
}
