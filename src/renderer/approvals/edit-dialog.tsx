import type { ReactNode } from 'react'
import type { Call } from '@shared/call'
import { useTool } from '../calls/use-tool'
import { SchemaForm } from '../commands/schema-form'
import { request } from '../core'
import { useText } from '../i18n'
import { Dialog, Loaded, Notice } from '../ui'
import { useStrings } from './strings'

export function EditDialog({ call, onClose }: { call: Call; onClose: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  const tool = useTool(call.tool)

  async function save(values: Call['arguments']): Promise<void> {
    await request('approval.edit', { id: call.id, revision: call.revision, arguments: values })
    onClose()
  }

  return (
    <Dialog title={t('editTitle', { title: text(call.title) })} description={t('editHelp')} onClose={onClose}>
      <Loaded query={tool}>
        {(listing) =>
          listing ? (
            <SchemaForm
              schema={listing.schema}
              initial={call.arguments}
              submitLabel={t('review')}
              onSubmit={save}
              onCancel={onClose}
            />
          ) : (
            <Notice tone="warning">{t('toolGone')}</Notice>
          )
        }
      </Loaded>
    </Dialog>
  )
}
