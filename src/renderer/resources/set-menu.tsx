import { Bookmark, ListChecks, Save, Star, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { setResources, useCurrentConversation } from '../conversation'
import { request, useAction, useQuery } from '../core'
import {
  attempt,
  Button,
  Chip,
  Dialog,
  Field,
  Form,
  IconButton,
  Inline,
  Menu,
  MenuItem,
  MenuSeparator,
  Notice,
  Row,
  Rows,
  showDialog,
  TextInput,
  toast,
  useCommonStrings,
} from '../ui'
import { sameSet } from './choices'
import { useStrings } from './strings'

function useSavedSets(): { name: string; resources: string[] }[] {
  return useQuery('resourceSet.list', {}, ['library']).data ?? []
}

function SaveDialog({ resources, onClose }: { resources: string[]; onClose: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [name, setName] = useState('')
  const taken = useSavedSets().some((set) => set.name === name.trim())
  const save = useAction(() => request('resourceSet.save', { name, resources }).then(onClose))
  return (
    <Dialog size="small" title={t('sets')} onClose={onClose}>
      <Form onSubmit={save.run}>
        <Field label={t('setName')} hint={taken && t('replacesSet')}>
          <TextInput required maxLength={100} value={name} onChange={setName} />
        </Field>
        <Notice problem={save.problem} />
        <Inline justify="end">
          <Button type="submit" variant="primary" busy={save.busy}>
            {common('save')}
          </Button>
        </Inline>
      </Form>
    </Dialog>
  )
}

function ManageDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useStrings()
  return (
    <Dialog size="small" title={t('sets')} onClose={onClose}>
      <Rows>
        {useSavedSets().map(({ name, resources }) => (
          <Row key={name} title={name} description={t('items', { count: resources.length })}>
            <IconButton
              icon={Trash2}
              label={t('deleteSet', { name })}
              onClick={() => attempt(() => request('resourceSet.remove', { name }))}
            />
          </Row>
        ))}
      </Rows>
    </Dialog>
  )
}

export function SetMenu(): ReactNode {
  const t = useStrings()
  const resources = [...useCurrentConversation().resources]
  const saved = useSavedSets()
  const byDefault = useQuery('resourceSet.default', {}, ['library']).data ?? []
  const current = saved.find((set) => sameSet(set.resources, resources))

  async function makeDefault(): Promise<void> {
    await request('resourceSet.setDefault', { resources })
    toast(t('madeDefault'))
  }

  return (
    <Menu side="top" align="end" trigger={<Chip icon={Bookmark}>{current?.name ?? t('sets')}</Chip>}>
      {[{ name: t('defaultSet'), resources: byDefault }, ...saved].map((set, at) => (
        <MenuItem
          key={at}
          checked={sameSet(set.resources, resources)}
          trailing={t('items', { count: set.resources.length })}
          onSelect={() => setResources(set.resources)}
        >
          {set.name}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem
        icon={Save}
        onSelect={() => showDialog((close) => <SaveDialog resources={resources} onClose={close} />)}
      >
        {t('saveSet')}
      </MenuItem>
      <MenuItem icon={Star} disabled={sameSet(byDefault, resources)} onSelect={() => attempt(makeDefault)}>
        {t('makeDefault')}
      </MenuItem>
      {saved.length > 0 && (
        <MenuItem icon={ListChecks} onSelect={() => showDialog((close) => <ManageDialog onClose={close} />)}>
          {t('manageSets')}
        </MenuItem>
      )}
    </Menu>
  )
}
