import { RadioTower } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Telemetry } from '@shared/contract/traces'
import { request, useAction, useQuery } from '../core'
import {
  attempt,
  Badge,
  Button,
  Dialog,
  Field,
  Form,
  Inline,
  Loaded,
  Notice,
  Row,
  Rows,
  Section,
  showDialog,
  Switch,
  TextArea,
  TextInput,
  toast,
  useCommonStrings,
} from '../ui'
import { useStrings } from './strings'

function CollectorDialog({ telemetry, onClose }: { telemetry: Telemetry; onClose: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const { collector, headerNames, managed } = telemetry
  const [endpoint, setEndpoint] = useState(collector?.endpoint ?? '')
  const [includeContent, setIncludeContent] = useState(collector?.includeContent ?? false)
  const [headers, setHeaders] = useState('')
  const save = useAction(async () => {
    await request('telemetry.set', {
      collector: { endpoint, includeContent },
      headers: headers.trim() || undefined,
    })
    onClose()
  })
  return (
    <Dialog title={t('export')} description={t('exportBody')} onClose={onClose}>
      <Form onSubmit={() => save.run()}>
        <Field label={t('endpoint')}>
          <TextInput
            value={endpoint}
            onChange={setEndpoint}
            disabled={managed}
            placeholder="https://otel.example.com:4318"
          />
        </Field>
        <Field
          label={t('headers')}
          hint={
            headerNames.length > 0 ? t('headersKept', { names: headerNames.join(', ') }) : t('headersHint')
          }
        >
          <TextArea
            mono
            rows={2}
            value={headers}
            onChange={setHeaders}
            placeholder="Authorization: Bearer …"
          />
        </Field>
        <Switch
          label={t('includeContent')}
          checked={includeContent}
          onChange={setIncludeContent}
          disabled={managed}
        />
        {includeContent && <Notice tone="warning">{t('contentWarning')}</Notice>}
        <Notice problem={save.problem} />
        <Inline justify="end">
          <Button onClick={onClose}>{common('cancel')}</Button>
          <Button type="submit" variant="primary" busy={save.busy}>
            {common('save')}
          </Button>
        </Inline>
      </Form>
    </Dialog>
  )
}

function CollectorRow({ telemetry }: { telemetry: Telemetry }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const { collector, managed, problem } = telemetry
  const edit = (): void => showDialog((close) => <CollectorDialog telemetry={telemetry} onClose={close} />)
  // A failure comes back as the export's own problem.
  const test = useAction(async () => {
    await request('telemetry.test', {})
    toast(t('reached'))
  })
  return (
    <>
      <Rows>
        <Row
          icon={RadioTower}
          title={collector?.endpoint ?? t('off')}
          description={collector && t(collector.includeContent ? 'withContent' : 'withoutContent')}
        >
          {managed && <Badge>{t('managed')}</Badge>}
          {collector && (
            <Button size="small" busy={test.busy} onClick={() => test.run()}>
              {t('test')}
            </Button>
          )}
          {(collector || !managed) && (
            <Button size="small" onClick={edit}>
              {collector ? common('edit') : t('setUp')}
            </Button>
          )}
          {collector && !managed && (
            <Button size="small" onClick={() => attempt(() => request('telemetry.set', { collector: null }))}>
              {t('switchOff')}
            </Button>
          )}
        </Row>
      </Rows>
      <Notice problem={problem} />
    </>
  )
}

export function ExportSection(): ReactNode {
  const t = useStrings()
  const query = useQuery('telemetry.get', {}, ['settings'])
  return (
    <Section title={t('export')} description={t('exportBody')}>
      <Loaded query={query}>{(telemetry) => <CollectorRow telemetry={telemetry} />}</Loaded>
    </Section>
  )
}
