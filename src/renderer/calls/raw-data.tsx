import { Braces } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Call } from '@shared/call'
import { Code, Dialog, IconButton, Section, showDialog } from '../ui'
import { useStrings } from './strings'

export function RawDataButton({ call, className }: { call: Call; className?: string }): ReactNode {
  const t = useStrings()
  const show = (): void =>
    showDialog((close) => (
      <Dialog size="large" title={call.tool} onClose={close}>
        <Section title={t('arguments')}>
          <Code language="json">{JSON.stringify(call.arguments, null, 2)}</Code>
        </Section>
        {call.result && (
          <Section title={t('result')}>
            <Code>{call.result.text}</Code>
          </Section>
        )}
      </Dialog>
    ))
  return <IconButton size="small" icon={Braces} label={t('raw')} className={className} onClick={show} />
}
