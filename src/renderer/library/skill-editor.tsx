import type { ReactNode } from 'react'
import type { Standing } from '@shared/contract/library'
import type { Skill } from '@shared/skill'
import { request, useQuery } from '../core'
import { Button, Disclosure, Field, Inline, Loaded, Section, Stack, TextArea } from '../ui'
import { Editor } from './editor'
import { KeyField } from './naming'
import { PatternList, useToolOptions } from './pattern-list'
import { useStrings } from './strings'
import { useDraft } from './editing'

interface SkillEditorProps {
  stored?: Standing & { name: string }
  onClose: () => void
}

const blank: Skill = { name: '', description: '', body: '', tools: [], files: [] }

function Files({
  files,
  onChange,
}: {
  files: Skill['files']
  onChange: (files: Skill['files']) => void
}): ReactNode {
  const t = useStrings()
  return (
    <Section title={t('files')}>
      {files.map((file, at) => (
        <Disclosure key={file.path} summary={file.path}>
          <Stack gap={2}>
            <TextArea
              mono
              rows={8}
              aria-label={file.path}
              value={file.text}
              onChange={(text) => onChange(files.with(at, { ...file, text }))}
            />
            <Inline justify="end">
              <Button size="small" onClick={() => onChange(files.toSpliced(at, 1))}>
                {t('remove', { name: file.path })}
              </Button>
            </Inline>
          </Stack>
        </Disclosure>
      ))}
    </Section>
  )
}

function SkillForm({ skill, stored, onClose }: SkillEditorProps & { skill: Skill }): ReactNode {
  const t = useStrings()
  const tools = useToolOptions()
  const { draft, change, dirty } = useDraft('skill', skill)
  return (
    <Editor
      title={stored?.name ?? t('newSkill')}
      stored={stored ? { ...stored, kind: 'skill', key: stored.name } : null}
      dirty={dirty}
      onSave={() => request('skill.save', { skill: draft, isNew: !stored })}
      onClose={onClose}
    >
      <KeyField label={t('name')} value={draft.name} fixed={!!stored} onChange={(name) => change({ name })} />
      <Field label={t('description')} hint={t('whenToUse')}>
        <TextArea
          required
          rows={2}
          maxLength={1024}
          value={draft.description}
          onChange={(description) => change({ description })}
        />
      </Field>
      <Field label={t('body')}>
        <TextArea mono required rows={14} value={draft.body} onChange={(body) => change({ body })} />
      </Field>
      <PatternList
        label={t('skillTools')}
        hint={t('skillToolsHint')}
        options={tools}
        patterns={draft.tools}
        onChange={(patterns) => change({ tools: patterns })}
      />
      {draft.files.length > 0 && <Files files={draft.files} onChange={(files) => change({ files })} />}
    </Editor>
  )
}

export function SkillEditor(props: SkillEditorProps): ReactNode {
  const skill = useQuery('skill.get', props.stored ? { key: props.stored.name } : null)
  if (!props.stored) return <SkillForm skill={blank} {...props} />
  return <Loaded query={skill}>{(data) => <SkillForm skill={data} {...props} />}</Loaded>
}
