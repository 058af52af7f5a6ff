import { Sparkles } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Output } from '@shared/contract'
import { request, useAction, useQuery } from '../core'
import { attempt, Button, Field, Form, Muted, Notice, Row, Rows, Section, Select, TextInput } from '../ui'
import { embedTheRest, useImport } from './importer'
import styles from './knowledge.module.css'
import { useStrings } from './strings'

function ChooseModel(): ReactNode {
  const t = useStrings()
  const endpoints = useQuery('models.overview', {}, ['models']).data?.endpoints
  const addresses = [...new Set(endpoints?.filter(({ allowed }) => allowed).map(({ baseUrl }) => baseUrl))]
  const [chosen, setChosen] = useState<string>()
  const [name, setName] = useState('')
  const baseUrl = chosen ?? addresses[0] ?? ''
  const save = useAction(async () => {
    await request('knowledge.setEmbeddingModel', { model: { baseUrl, name } })
    void attempt(embedTheRest)
  })

  if (addresses.length === 0) return endpoints && <Muted>{t('noEndpoint')}</Muted>
  return (
    <Form onSubmit={() => save.run()}>
      <div className={styles.choice}>
        <Field label={t('endpoint')}>
          <Select
            value={baseUrl}
            options={addresses.map((value) => ({ value, label: value }))}
            onChange={setChosen}
          />
        </Field>
        <Field label={t('embeddingModel')}>
          <TextInput placeholder="bge-m3" value={name} onChange={setName} />
        </Field>
        <Button type="submit" busy={save.busy} disabled={!name.trim()}>
          {t('switchOn')}
        </Button>
      </div>
      <Notice problem={save.problem} />
    </Form>
  )
}

function Unembedded(): ReactNode {
  const t = useStrings()
  const { progress, embeddingProblem } = useImport((own) => own)
  const count = useQuery('knowledge.overview', progress ? null : {}, ['knowledge']).data?.unembedded
  if (!count) return null
  const resume = (
    <Button size="small" onClick={() => attempt(embedTheRest)}>
      {t('resume')}
    </Button>
  )
  return (
    <Notice tone="warning" title={t('unembedded', { count })} problem={embeddingProblem} action={resume} />
  )
}

export function MeaningSection({
  embeddingModel,
}: Pick<Output<'knowledge.overview'>, 'embeddingModel'>): ReactNode {
  const t = useStrings()
  return (
    <Section title={t('meaning')} description={t('meaningHint')}>
      {embeddingModel ? (
        <>
          <Rows>
            <Row icon={Sparkles} title={embeddingModel.name} description={embeddingModel.baseUrl}>
              <Button
                size="small"
                onClick={() => attempt(() => request('knowledge.setEmbeddingModel', { model: null }))}
              >
                {t('switchOff')}
              </Button>
            </Row>
          </Rows>
          <Unembedded />
        </>
      ) : (
        <ChooseModel />
      )}
    </Section>
  )
}
