import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Endpoint, Model } from '@shared/contract/models'
import { providers } from '@shared/models/providers'
import { request } from '../core'
import { useFormat, useText } from '../i18n'
import { attempt, Badge, Button, confirm, IconButton, Row, Rows, Section, useCommonStrings } from '../ui'
import { showModelForm } from './connect-model-form'
import styles from './models.module.css'
import { useStrings } from './strings'

function RemoveButton(props: { name: string; body: string; remove: () => Promise<unknown> }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const title = t('remove', { name: props.name })
  async function ask(): Promise<void> {
    if (await confirm({ title, body: props.body, action: common('delete'), danger: true })) {
      await attempt(props.remove)
    }
  }
  return <IconButton icon={Trash2} size="small" label={title} onClick={ask} />
}

function ModelRow({ endpoint, model }: { endpoint: Endpoint; model: Model }): ReactNode {
  const t = useStrings()
  const text = useText()
  const format = useFormat()
  const fromEnvironment = model.id === 'environment'
  const facts = [
    t('window', { tokens: format.number(model.contextWindow ?? providers[endpoint.provider].contextWindow) }),
    model.inputPrice !== null &&
      t('prices', { input: format.cost(model.inputPrice), output: format.cost(model.outputPrice ?? 0) }),
  ]
  return (
    <Row
      title={
        <>
          {model.name}
          {!model.tools && <Badge tone="warning">{t('noTools')}</Badge>}
        </>
      }
      description={
        <>
          {facts.filter(Boolean).join(' · ')}
          {model.notices.map((notice) => (
            <span key={notice.en} className={styles.notice}>
              {text(notice)}
            </span>
          ))}
        </>
      }
      onOpen={fromEnvironment ? undefined : () => showModelForm(model.name, { endpoint, model })}
    >
      {fromEnvironment ? (
        <Badge>{t('environment')}</Badge>
      ) : endpoint.source === 'policy' ? (
        <Badge>{t('policy')}</Badge>
      ) : (
        <RemoveButton
          name={model.name}
          body={t('removeBody')}
          remove={() => request('models.deleteModel', { id: model.id })}
        />
      )}
    </Row>
  )
}

export function EndpointSection({ endpoint, models }: { endpoint: Endpoint; models: Model[] }): ReactNode {
  const t = useStrings()
  const text = useText()
  const name =
    endpoint.provider === 'custom' ? new URL(endpoint.baseUrl).host : text(providers[endpoint.provider].name)
  return (
    <Section
      title={
        <span className={styles.heading}>
          {name}
          {endpoint.companyOwned && <Badge tone="success">{t('own')}</Badge>}
          {endpoint.key === 'lost' && <Badge tone="warning">{t('keyLost')}</Badge>}
          {!endpoint.allowed && <Badge tone="danger">{t('forbidden')}</Badge>}
        </span>
      }
      description={endpoint.baseUrl}
      actions={
        endpoint.source === 'stored' && (
          <>
            <Button size="small" icon={Plus} onClick={() => showModelForm(t('addModel'), { endpoint })}>
              {t('addModel')}
            </Button>
            <RemoveButton
              name={name}
              body={t('removeEndpointBody')}
              remove={() => request('models.deleteEndpoint', { id: endpoint.id })}
            />
          </>
        )
      }
    >
      <Rows>
        {models.map((model) => (
          <ModelRow key={model.id} endpoint={endpoint} model={model} />
        ))}
      </Rows>
    </Section>
  )
}
