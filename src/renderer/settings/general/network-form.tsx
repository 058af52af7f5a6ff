import { useState, type ReactNode } from 'react'
import type { NetworkSettings } from '@shared/contract/settings'
import { request, useAction } from '../../core'
import { Button, Card, Field, Form, Inline, Notice, TextInput, toast, useCommonStrings } from '../../ui'
import { useStrings } from './strings'

export function NetworkForm({ saved }: { saved: NetworkSettings }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [proxy, setProxy] = useState(saved.proxy ?? '')
  const [caFile, setCaFile] = useState(saved.caFile ?? '')
  const [tried, setTried] = useState(false)
  const network = { proxy: proxy.trim() || null, caFile: caFile.trim() || null }
  const badProxy = network.proxy !== null && !/^https?:\/\/./i.test(network.proxy)

  const save = useAction(async () => {
    setTried(badProxy)
    if (badProxy) return
    await request('settings.update', { network })
    toast(common('saved'))
  })

  return (
    <Card>
      <Form onSubmit={save.run}>
        <Field label={t('proxy')} hint={t('proxyHint')} error={tried && badProxy && t('proxyInvalid')}>
          <TextInput value={proxy} onChange={setProxy} placeholder="http://proxy.example.com:8080" />
        </Field>
        <Field label={t('caFile')} hint={t('caFileHint')}>
          <TextInput value={caFile} onChange={setCaFile} />
        </Field>
        <Notice problem={save.problem} />
        <Inline justify="end">
          <Button
            type="submit"
            busy={save.busy}
            disabled={network.proxy === saved.proxy && network.caFile === saved.caFile}
          >
            {common('save')}
          </Button>
        </Inline>
      </Form>
    </Card>
  )
}
