import { MessageCircleQuestionMark } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { z } from 'zod'
import type { Arguments } from '@shared/call'
import { questionSchema, shapeOf } from '@shared/flow'
import type { ApprovalCall } from '../approvals/approval-call'
import styles from '../approvals/approval.module.css'
import { Outcome } from '../approvals/outcome'
import { useDecision } from '../approvals/use-decision'
import { StatusBadge } from '../calls/status'
import { SchemaForm } from '../commands/schema-form'
import { request } from '../core'
import { useText } from '../i18n'
import { Badge, Notice } from '../ui'
import { FieldValues } from './field-values'
import flowStyles from './flows.module.css'
import { useStrings } from './strings'

/** A flow's question, in the chat and in the inbox. */
export function QuestionCard({ call }: { call: ApprovalCall }): ReactNode {
  const t = useStrings()
  const text = useText()
  const decision = useDecision()
  const { question, fields, answer, schema } = useMemo(() => {
    const asked = questionSchema.parse(call.arguments)
    return { ...asked, schema: z.toJSONSchema(z.object(shapeOf(asked.fields))) }
  }, [call.arguments])
  const pending = call.status === 'pending'

  function submit(values: Arguments): Promise<void> {
    // A field that the person emptied must not fall back to its default.
    const cleared = Object.fromEntries(Object.keys(fields).map((name) => [name, null]))
    return request('flow.answer', { id: call.id, answer: { ...cleared, ...values } })
  }

  return (
    <section className={styles.card} data-pending={pending} aria-label={text(call.title)}>
      <header className={styles.header}>
        <MessageCircleQuestionMark />
        <div>
          <h3>{text(call.title)}</h3>
          <p>{question}</p>
        </div>
        {pending && <Badge tone="accent">{t('toAnswer')}</Badge>}
        {call.status === 'done' && <Badge tone="success">{t('answered')}</Badge>}
        {!pending && call.status !== 'done' && <StatusBadge status={call.status} />}
      </header>
      <div className={flowStyles.answer}>
        {pending && (
          <SchemaForm
            schema={schema}
            initial={answer}
            submitLabel={t('answer')}
            cancelLabel={t('decline')}
            onSubmit={submit}
            onCancel={() => decision.decide([call], { verdict: 'reject', reason: '' })}
          />
        )}
        {call.status === 'done' ? (
          <FieldValues fields={fields} values={answer} />
        ) : (
          !pending && <Outcome call={call} />
        )}
        <Notice problem={decision.problem ?? decision.refusalOf(call)} />
      </div>
    </section>
  )
}
