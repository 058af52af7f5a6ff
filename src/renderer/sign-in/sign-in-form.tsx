import { useEffect, useState, type ReactNode } from 'react'
import type { AccountState } from '@shared/contract/accounts'
import { request, useAction, useQuery } from '../core'
import { Button, Field, Form, Loaded, Notice, TextInput } from '../ui'
import { AdvancedFields } from './advanced-fields'
import { clearTyped, edit, useDraft, type Draft } from './draft'
import { AddressField, CaptchaField, TenantField } from './server-fields'
import { useStrings } from './strings'
import { useServer, type Found } from './use-server'

const advancedProblems = ['wrong_key', 'wrong_client', 'encryption_off']

function tenantOf({ tenants }: Found, draft: Draft, locked: Partial<Draft>): string {
  const listed = tenants?.find(({ id }) => id === draft.tenantId) ?? tenants?.[0]
  return locked.tenantId ?? (tenants ? (listed?.id ?? '') : draft.tenantId)
}

function focusFirstEmpty(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLInputElement>('input:invalid')?.focus()
}

function Fields({ state, onDone }: { state: AccountState; onDone: () => void }): ReactNode {
  const t = useStrings()
  const { draft, locked } = useDraft(state)
  const server = useServer(draft.address)
  const { found, lookUp } = server
  const [answer, setAnswer] = useState('')
  const [needsAdvanced, setNeedsAdvanced] = useState(false)

  const [firstAddress] = useState(draft.address)
  useEffect(() => {
    if (firstAddress) void lookUp(firstAddress)
  }, [firstAddress, lookUp])

  function renewCaptcha(known: Found): void {
    setAnswer('')
    void lookUp(draft.address, known)
  }

  const signIn = useAction(async () => {
    const target = found ?? (await lookUp(draft.address))
    // A field that has only now appeared must be seen first: an attempt counts towards a lock-out.
    if (!target || (!found && (target.captcha || (target.tenants?.length ?? 0) > 1))) return
    try {
      await request('account.signIn', {
        server: {
          address: target.address,
          publicKey: draft.publicKey.trim() || undefined,
          clientId: draft.clientId.trim() || undefined,
          timeZone: draft.timeZone,
        },
        tenantId: tenantOf(target, draft, locked).trim() || undefined,
        userName: draft.userName,
        password: draft.password,
        captcha: target.captcha ? { id: target.captcha.id, answer } : undefined,
      })
    } catch (error) {
      renewCaptcha(target)
      throw error
    }
    clearTyped()
    onDone()
  })
  if (!needsAdvanced && advancedProblems.includes(signIn.problem?.code ?? '')) setNeedsAdvanced(true)

  return (
    <Form ref={focusFirstEmpty} onSubmit={signIn.run}>
      {state.current?.signedIn === false && <Notice tone="warning">{t('ended')}</Notice>}
      <AddressField address={draft.address} managed={!!locked.address} server={server} />
      {found && (
        <TenantField
          tenants={found.tenants}
          tenantId={tenantOf(found, draft, locked)}
          managed={!!locked.tenantId}
        />
      )}
      <Field label={t('userName')}>
        <TextInput
          required
          autoComplete="username"
          value={draft.userName}
          onChange={(userName) => edit({ userName })}
        />
      </Field>
      <Field label={t('password')}>
        <TextInput
          required
          type="password"
          autoComplete="current-password"
          value={draft.password}
          onChange={(password) => edit({ password })}
        />
      </Field>
      {found?.captcha && (
        <CaptchaField
          captcha={found.captcha}
          answer={answer}
          onAnswer={setAnswer}
          onRenew={() => renewCaptcha(found)}
        />
      )}
      <Notice problem={signIn.problem} />
      <AdvancedFields draft={draft} locked={locked} needed={needsAdvanced} />
      <Button type="submit" variant="primary" busy={signIn.busy}>
        {t('submit')}
      </Button>
    </Form>
  )
}

export function SignInForm({ onDone }: { onDone: () => void }): ReactNode {
  const state = useQuery('account.state', {})
  return <Loaded query={state}>{(data) => <Fields state={data} onDone={onDone} />}</Loaded>
}
