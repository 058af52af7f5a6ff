import type { ReactNode } from 'react'
import type { Endpoint, Model } from '@shared/contract/models'
import { useText } from '../i18n'
import { Button, Checkbox, Dialog, Form, Inline, Notice, showDialog, useCommonStrings } from '../ui'
import { AdvancedFields } from './advanced-fields'
import { AddressFields, Destination, KeyField } from './endpoint-fields'
import { NameField } from './name-field'
import { useStrings } from './strings'
import { useModelForm } from './use-model-form'

/** With an endpoint the form adds a model to it, and with a model too it edits them. */
interface Saved {
  endpoint?: Endpoint
  model?: Model
}

export function ConnectModelForm({ onDone, ...saved }: Saved & { onDone: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const form = useModelForm(saved, onDone)
  const { test, save, result } = form
  const editable = saved.endpoint?.source !== 'policy'

  return (
    <Form onSubmit={() => (saved.model ? save.run() : test.run(true))}>
      {editable && <AddressFields form={form} />}
      <KeyField form={form} saved={saved.endpoint} />
      {editable && (
        <>
          <NameField form={form} />
          <Checkbox
            label={t('companyOwned')}
            checked={form.endpoint.companyOwned}
            onChange={(companyOwned) => form.changeEndpoint({ companyOwned })}
          />
          <AdvancedFields form={form} />
        </>
      )}
      <Destination form={form} />
      <Notice problem={save.problem ?? test.problem} />
      {result && (
        <Notice tone={result.toolTrouble ? 'warning' : 'success'}>
          {result.toolTrouble
            ? text(result.toolTrouble)
            : t('testPassed', { seconds: (result.milliseconds / 1000).toFixed(1) })}
        </Notice>
      )}
      <Inline justify="end">
        {saved.model ? (
          <Button busy={test.busy} onClick={() => test.run(false)}>
            {t('test')}
          </Button>
        ) : (
          (test.problem || result) && (
            <Button busy={save.busy} onClick={save.run}>
              {t('saveAnyway')}
            </Button>
          )
        )}
        <Button type="submit" variant="primary" busy={saved.model ? save.busy : test.busy}>
          {saved.model ? common('save') : t('connect')}
        </Button>
      </Inline>
    </Form>
  )
}

export function showModelForm(title: string, saved: Saved = {}): void {
  showDialog((close) => (
    <Dialog title={title} onClose={close}>
      <ConnectModelForm {...saved} onDone={close} />
    </Dialog>
  ))
}
