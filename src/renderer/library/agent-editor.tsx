import { History } from 'lucide-react'
import type { ReactNode } from 'react'
import { agentDefaults, contextTools, type Agent } from '@shared/agent'
import type { Standing } from '@shared/contract/library'
import { verbatim } from '@shared/phrase'
import type { Decision } from '@shared/rule'
import { request, useQuery } from '../core'
import { useText } from '../i18n'
import { Button, Section, showDialog, TextArea } from '../ui'
import { AgentModel } from './agent-model'
import { Editor } from './editor'
import { Naming } from './naming'
import { PatternList, useToolOptions } from './pattern-list'
import { PromptHistory } from './prompt-history'
import { RuleList } from './rule-list'
import { useStrings } from './strings'
import { useDraft } from './editing'

const blank: Agent = {
  ...agentDefaults,
  key: '',
  name: verbatim(''),
  description: verbatim(''),
  prompt: '',
  tools: contextTools,
}

export function AgentEditor({
  agent,
  onClose,
}: {
  agent?: Agent & Standing
  onClose: () => void
}): ReactNode {
  const t = useStrings()
  const text = useText()
  const { draft, change, dirty } = useDraft<Agent>('agent', agent ?? blank)
  const tools = useToolOptions()
  const library = useQuery('library.list', {}, ['library']).data
  const skills = library?.skills.map(({ name, description }) => ({ name, title: description })) ?? []
  const list = (
    field: 'tools' | 'deniedTools' | 'skills' | 'skillFilter',
  ): { patterns: string[]; onChange: (patterns: string[]) => void } => ({
    patterns: draft[field],
    onChange: (patterns) => change({ [field]: patterns }),
  })

  function setRule(pattern: string, decision: Decision | null): void {
    const decisions = new Map(draft.rules.map((rule) => [rule.pattern, rule]))
    if (decision) decisions.set(pattern, { pattern, decision })
    else decisions.delete(pattern)
    change({ rules: [...decisions.values()] })
  }

  function showHistory(): void {
    showDialog((close) => (
      <PromptHistory agentKey={draft.key} onRolledBack={(prompt) => change({ prompt })} onClose={close} />
    ))
  }

  return (
    <Editor
      title={agent ? text(agent.name) : t('newAgent')}
      stored={agent ? { ...agent, kind: 'agent' } : null}
      dirty={dirty}
      onSave={() => request('agent.save', { agent: draft, isNew: !agent })}
      onClose={onClose}
    >
      <Naming draft={draft} isNew={!agent} hint={t('whenToUse')} change={change} />
      <Section
        title={t('prompt')}
        description={agent && t('version', { version: agent.promptVersion })}
        actions={
          agent && (
            <Button size="small" icon={History} onClick={showHistory}>
              {t('history')}
            </Button>
          )
        }
      >
        <TextArea
          required
          rows={12}
          aria-label={t('prompt')}
          value={draft.prompt}
          onChange={(prompt) => change({ prompt })}
        />
      </Section>
      <AgentModel draft={draft} change={change} />
      <Section title={t('toolsAndSkills')}>
        <PatternList label={t('ownTools')} hint={t('ownToolsHint')} options={tools} {...list('tools')} />
        <PatternList label={t('deniedTools')} options={tools} {...list('deniedTools')} />
        <PatternList exact label={t('ownSkills')} options={skills} {...list('skills')} />
        <PatternList
          label={t('skillFilter')}
          hint={t('skillFilterHint')}
          options={skills}
          {...list('skillFilter')}
        />
      </Section>
      <RuleList title={t('rules')} hint={t('rulesHint')} rules={draft.rules} onSet={setRule} />
    </Editor>
  )
}
