import type { ReactNode } from 'react'
import type { EndpointState } from '@shared/contract/mcp'
import { request } from '../../core'
import { useText } from '../../i18n'
import { attempt, Card, Checkbox, Muted, Section } from '../../ui'
import styles from '../mcp.module.css'
import { useStrings } from './strings'

export function ExposedTools({ tools }: Pick<EndpointState, 'tools'>): ReactNode {
  const t = useStrings()
  const text = useText()
  const expose = (names: string[], exposed: boolean): Promise<boolean> =>
    attempt(() => request('endpoint.expose', { tools: names, exposed }))
  const count = tools.filter(({ exposed }) => exposed).length
  const all = (
    <Checkbox
      label={t('all')}
      checked={count === tools.length || (count > 0 && 'indeterminate')}
      onChange={(exposed) =>
        expose(
          tools.map(({ name }) => name),
          exposed,
        )
      }
    />
  )
  return (
    <Section title={t('tools')} description={t('toolsHint')} actions={tools.length > 0 && all}>
      {tools.length === 0 ? (
        <Muted>{t('noTools')}</Muted>
      ) : (
        <Card>
          <div className={styles.columns}>
            {tools.map(({ name, title, exposed }) => (
              <Checkbox
                key={name}
                label={<span title={name}>{text(title)}</span>}
                checked={exposed}
                onChange={(on) => expose([name], on)}
              />
            ))}
          </div>
        </Card>
      )}
    </Section>
  )
}
