import { FileUp } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { FlowListing } from '@shared/contract/flows'
import { documentExtensions } from '@shared/document'
import { startFlow } from '../conversation'
import { request, useAction, useQuery } from '../core'
import { useText } from '../i18n'
import {
  Button,
  Dialog,
  Field,
  Form,
  Inline,
  Notice,
  pickFiles,
  showDialog,
  TextArea,
  useCommonStrings,
} from '../ui'
import { barredTools } from './barred-tools'
import { useStrings } from './strings'

function StartDialog({ flow, onClose }: { flow: FlowListing; onClose: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const [input, setInput] = useState('')
  const [barred] = barredTools(flow, useQuery('tool.list', {}).data)
  const start = useAction(() => startFlow(flow.key, input).then(onClose))
  const read = useAction(async () => {
    const [file] = await pickFiles({ accept: documentExtensions.join() })
    const attachment = file && (await request('attachment.read', { file }))
    if (attachment?.kind === 'text') setInput((typed) => `${typed}\n\n${attachment.text}`.trim())
  })
  return (
    <Dialog title={text(flow.name)} description={text(flow.description)} onClose={onClose}>
      <Form onSubmit={start.run}>
        {barred && (
          <Notice tone="warning" title={t('barred', { tool: text(barred.title) })} problem={barred.hidden} />
        )}
        <Field label={t('input')}>
          <TextArea required rows={6} placeholder={text(flow.example)} value={input} onChange={setInput} />
        </Field>
        <Notice problem={start.problem ?? read.problem} />
        <Inline justify="between">
          <Button variant="ghost" icon={FileUp} busy={read.busy} onClick={() => read.run()}>
            {t('fromFile')}
          </Button>
          <Inline>
            <Button onClick={onClose}>{common('cancel')}</Button>
            <Button type="submit" variant="primary" busy={start.busy} disabled={!input.trim()}>
              {t('start')}
            </Button>
          </Inline>
        </Inline>
      </Form>
    </Dialog>
  )
}

export function askToStart(flow: FlowListing): void {
  showDialog((close) => <StartDialog flow={flow} onClose={close} />)
}
