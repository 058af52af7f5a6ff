import type { ReactNode } from 'react'
import { backOfficePackKey, type Pack } from '@shared/agent'
import type { Standing } from '@shared/contract/library'
import { verbatim } from '@shared/phrase'
import { request, useQuery } from '../core'
import { useText } from '../i18n'
import { ResourcePicker } from '../resources/resource-picker'
import { Field, TextArea } from '../ui'
import { Editor } from './editor'
import styles from './library.module.css'
import { Naming } from './naming'
import { useStrings } from './strings'
import { useDraft } from './editing'

const blank: Pack = { key: '', name: verbatim(''), description: verbatim(''), resources: [], starters: [] }

export function PackEditor({ pack, onClose }: { pack?: Pack & Standing; onClose: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  const { draft, change, dirty } = useDraft<Pack>('pack', pack ?? blank)
  const holdsBuiltIns = pack?.key === backOfficePackKey
  const tools = useQuery('tool.list', holdsBuiltIns ? {} : null).data ?? []
  const fixed = tools.filter(({ source }) => source === 'builtin').map(({ name }) => `tool:${name}`)

  /** A line that was left alone keeps its translation. */
  function setStarters(lines: string): void {
    const kept = (line: string): Pack['starters'][number] | undefined =>
      pack?.starters.find((starter) => text(starter) === line)
    change({ starters: lines.split('\n').map((line) => kept(line) ?? verbatim(line)) })
  }

  function save(): Promise<void> {
    const starters = draft.starters.filter((starter) => text(starter).trim() !== '')
    return request('pack.save', { pack: { ...draft, starters }, isNew: !pack })
  }

  return (
    <Editor
      title={pack ? text(pack.name) : t('newPack')}
      stored={pack ? { ...pack, kind: 'pack' } : null}
      dirty={dirty}
      onSave={save}
      onClose={onClose}
    >
      <Naming draft={draft} isNew={!pack} change={change} />
      <fieldset className={styles.list}>
        <legend>{t('resources')}</legend>
        <ResourcePicker
          resources={draft.resources.filter((resource) => !fixed.includes(resource))}
          onChange={(resources) => change({ resources })}
        />
        {holdsBuiltIns && <p>{t('builtInsHint')}</p>}
      </fieldset>
      <Field label={t('starters')} hint={t('startersHint')}>
        <TextArea rows={5} value={draft.starters.map(text).join('\n')} onChange={setStarters} />
      </Field>
    </Editor>
  )
}
