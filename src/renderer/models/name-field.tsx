import { useState, type ReactNode } from 'react'
import type { ModelSettings } from '@shared/contract/models'
import { providers } from '@shared/models/providers'
import { request, useAction } from '../core'
import { useText } from '../i18n'
import { Button, CommandBox, CommandItem, CommandItems, Field, Popover, TextInput } from '../ui'
import styles from './models.module.css'
import { useStrings } from './strings'
import type { ModelForm } from './use-model-form'

const roomyWindow = 16_000

/** The name can be typed, or picked from the server's list together with what the server tells of it. */
export function NameField({ form }: { form: ModelForm }): ReactNode {
  const t = useStrings()
  const text = useText()
  const [listed, setListed] = useState<ModelSettings[]>()
  const discover = useAction(async () =>
    setListed(await request('models.discover', { endpoint: form.endpoint })),
  )

  const { kind, contextWindow } = providers[form.endpoint.provider]
  const cramped = kind === 'local' && (form.model.contextWindow ?? contextWindow) < roomyWindow

  function pick(told: ModelSettings): void {
    // What the server does not tell stays as the person entered it.
    form.changeModel(Object.fromEntries(Object.entries(told).filter(([, value]) => value !== null)))
    setListed(undefined)
  }

  return (
    <Field
      label={t('name')}
      hint={form.endpoint.provider === 'azure' ? t('azureName') : cramped && t('localWindow')}
      error={discover.problem && text(discover.problem.message)}
    >
      <div className={styles.withButton}>
        <TextInput
          required
          value={form.model.name}
          onChange={(name) => {
            form.changeModel({ name })
            discover.clear()
          }}
        />
        <Popover
          flush
          align="end"
          open={listed !== undefined}
          onOpenChange={(open) => (open ? discover.run() : setListed(undefined))}
          trigger={
            <Button busy={discover.busy} disabled={!form.baseUrl}>
              {t('list')}
            </Button>
          }
        >
          <CommandBox empty={t('listEmpty')}>
            <CommandItems items={listed ?? []} textsOf={({ name }) => [name]}>
              {(model) => (
                <CommandItem key={model.name} value={model.name} onSelect={() => pick(model)}>
                  {model.name}
                </CommandItem>
              )}
            </CommandItems>
          </CommandBox>
        </Popover>
      </div>
    </Field>
  )
}
