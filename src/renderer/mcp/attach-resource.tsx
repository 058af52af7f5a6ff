import { FileText, Plug } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { McpResource } from '@shared/contract/mcp'
import { addAttachment } from '../conversation'
import { request, useAction, useQuery } from '../core'
import {
  CommandBox,
  CommandItem,
  CommandItems,
  Dialog,
  Field,
  IconButton,
  Loaded,
  Notice,
  Select,
  showDialog,
  Stack,
  toast,
} from '../ui'
import { useStrings } from './strings'
import { ValuesForm } from './values-form'

function ResourcePicker({ server, onDone }: { server: string; onDone: () => void }): ReactNode {
  const t = useStrings()
  const resources = useQuery('mcp.resources', { name: server })
  const [template, setTemplate] = useState<McpResource | null>(null)

  async function attach({ uri }: McpResource, values?: Record<string, string>): Promise<void> {
    const attachments = await request('mcp.readResource', { name: server, uri, values })
    if (attachments.length === 0) return toast(t('emptyResource'))
    for (const attachment of attachments) addAttachment(attachment)
    onDone()
  }
  const pick = useAction(async (resource: McpResource) =>
    resource.variables.length > 0 ? setTemplate(resource) : attach(resource),
  )

  if (template) {
    return (
      <ValuesForm
        fields={template.variables.map((name) => ({ name, description: template.uri, required: true }))}
        submitLabel={t('attach')}
        onSubmit={(values) => attach(template, values)}
        onCancel={() => setTemplate(null)}
      />
    )
  }
  return (
    <Loaded query={resources}>
      {(list) => (
        <>
          <Notice problem={pick.problem} />
          <CommandBox empty={t('noResources')}>
            <CommandItems
              heading={t('resources')}
              items={list}
              textsOf={({ uri, name, description }) => [uri, name, description]}
            >
              {(resource) => (
                <CommandItem
                  key={resource.uri}
                  value={resource.uri}
                  icon={FileText}
                  description={resource.description || resource.uri}
                  trailing={resource.variables.length > 0 && t('template')}
                  disabled={pick.busy}
                  onSelect={() => pick.run(resource)}
                >
                  {resource.name}
                </CommandItem>
              )}
            </CommandItems>
          </CommandBox>
        </>
      )}
    </Loaded>
  )
}

/** With several servers, only the one that the person chooses is started. */
function AttachDialog({ servers, onClose }: { servers: string[]; onClose: () => void }): ReactNode {
  const t = useStrings()
  const [server, setServer] = useState(servers.length === 1 ? (servers[0] ?? '') : '')
  const options = [
    { value: '', label: t('chooseServer'), disabled: true },
    ...servers.map((name) => ({ value: name, label: name })),
  ]
  return (
    <Dialog title={t('attachResource')} onClose={onClose}>
      <Stack>
        <Field label={t('server')}>
          <Select value={server} onChange={setServer} options={options} />
        </Field>
        {server && <ResourcePicker key={server} server={server} onDone={onClose} />}
      </Stack>
    </Dialog>
  )
}

export function AttachResource(): ReactNode {
  const t = useStrings()
  const { data = [] } = useQuery('mcp.list', {}, ['mcp'])
  const servers = data.filter(({ enabled }) => enabled).map(({ name }) => name)
  if (servers.length === 0) return null
  return (
    <IconButton
      icon={Plug}
      label={t('attachResource')}
      onClick={() => showDialog((close) => <AttachDialog servers={servers} onClose={close} />)}
    />
  )
}
