import { KeyRound, Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { EndpointState } from '@shared/contract/mcp'
import { request, useAction } from '../../core'
import { useFormat } from '../../i18n'
import {
  attempt,
  Button,
  Code,
  confirm,
  Dialog,
  Field,
  Form,
  Inline,
  Muted,
  Notice,
  Row,
  Rows,
  Section,
  showDialog,
  Stack,
  TextInput,
} from '../../ui'
import { ClientConfigs } from './client-configs'
import { useStrings } from './strings'

function NewToken({ url, onClose }: { url: string; onClose: () => void }): ReactNode {
  const t = useStrings()
  const [name, setName] = useState('')
  const [token, setToken] = useState<string | null>(null)
  const create = useAction(async () => setToken((await request('endpoint.createToken', { name })).token))
  return (
    <Dialog title={t('newToken')} size="large" onClose={onClose}>
      {token ? (
        <Stack>
          <Notice tone="warning">{t('shownOnce')}</Notice>
          <Code>{token}</Code>
          <ClientConfigs url={url} token={token} />
        </Stack>
      ) : (
        <Form onSubmit={() => create.run()}>
          <Field label={t('tokenName')}>
            <TextInput required placeholder="Cursor" value={name} onChange={setName} />
          </Field>
          <Notice problem={create.problem} />
          <Inline justify="end">
            <Button type="submit" variant="primary" busy={create.busy}>
              {t('create')}
            </Button>
          </Inline>
        </Form>
      )}
    </Dialog>
  )
}

export function Tokens({ url, tokens }: { url: string; tokens: EndpointState['tokens'] }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  async function revoke(id: string, name: string): Promise<void> {
    const sure = await confirm({
      title: t('revokeTitle', { name }),
      body: t('revokeBody'),
      action: t('revoke'),
      danger: true,
    })
    if (sure) await request('endpoint.revokeToken', { id })
  }
  const add = (
    <Button icon={Plus} onClick={() => showDialog((close) => <NewToken url={url} onClose={close} />)}>
      {t('newToken')}
    </Button>
  )
  return (
    <Section title={t('tokens')} description={t('tokensHint')} actions={add}>
      {tokens.length === 0 ? (
        <Muted>{t('noTokens')}</Muted>
      ) : (
        <Rows>
          {tokens.map(({ id, name, lastUsedAt }) => (
            <Row
              key={id}
              icon={KeyRound}
              title={name}
              description={lastUsedAt ? t('lastUsed', { when: format.relative(lastUsedAt) }) : t('neverUsed')}
            >
              <Button size="small" onClick={() => attempt(() => revoke(id, name))}>
                {t('revoke')}
              </Button>
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  )
}
