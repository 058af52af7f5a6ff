import { useMemo, type ReactNode } from 'react'
import { useQuery } from '../core'
import { Code, Disclosure, Loaded, Muted, Stack } from '../ui'
import { readRequest, type RequestPart } from './request-parts'
import { useStrings } from './strings'
import styles from './traces.module.css'

const glimpseLength = 160

function Part({ label, text, open }: RequestPart & { open?: boolean }): ReactNode {
  const summary = (
    <span className={styles.glimpse}>
      <b>{label}</b> {text.slice(0, glimpseLength)}
    </span>
  )
  return (
    <Disclosure summary={summary} defaultOpen={open}>
      <Code>{text}</Code>
    </Disclosure>
  )
}

function Body({ body, exact }: { body: string; exact: boolean }): ReactNode {
  const t = useStrings()
  const parts = useMemo(() => readRequest(body), [body])
  if (exact || !parts) {
    return (
      <Stack gap={2}>
        <Muted>{t('exactNote')}</Muted>
        <Code>{body}</Code>
      </Stack>
    )
  }
  const { tools, messages } = parts
  return (
    <div className={styles.parts}>
      {tools.length > 0 && (
        <Disclosure summary={t('tools', { count: tools.length })}>
          {tools.map((tool) => (
            <Disclosure key={tool.label} summary={tool.label}>
              <Code>{tool.text}</Code>
            </Disclosure>
          ))}
        </Disclosure>
      )}
      {messages.map((message, place) => (
        <Part key={place} {...message} open={place === messages.length - 1} />
      ))}
    </div>
  )
}

export function RequestView({ spanId, exact }: { spanId: string; exact: boolean }): ReactNode {
  const t = useStrings()
  const query = useQuery('trace.request', { spanId })
  return (
    <Loaded query={query}>
      {(body) => (body ? <Body body={body} exact={exact} /> : <Muted>{t('noRequest')}</Muted>)}
    </Loaded>
  )
}
