import { Download, Play, Plus, Upload, Workflow } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { FlowListing } from '@shared/contract/flows'
import { phrase } from '@shared/phrase'
import { request, useAction, useQuery, type SettingsPage } from '../core'
import { useText } from '../i18n'
import { StandingBadges } from '../library/naming'
import {
  attempt,
  Button,
  IconButton,
  Inline,
  Loaded,
  Notice,
  Page,
  pickFiles,
  Row,
  Rows,
  saveFile,
} from '../ui'
import { FlowEditor, type FlowDraft } from './flow-editor'
import newFlow from './new-flow.yaml?raw'
import { askToStart } from './start-dialog'
import { useStrings } from './strings'

function FlowsPage(): ReactNode {
  const t = useStrings()
  const text = useText()
  const flows = useQuery('flow.list', {}, ['library'])
  const [draft, setDraft] = useState<FlowDraft | null>(null)
  const edit = (stored: FlowListing): unknown =>
    attempt(async () => setDraft({ stored, ...(await request('flow.source', { key: stored.key })) }))
  const bring = useAction(async () => {
    const [file] = await pickFiles({ accept: '.yaml,.yml,.json' })
    if (file) setDraft({ imported: true, ...(await request('flow.readFile', { file })) })
  })
  if (draft) return <FlowEditor draft={draft} onClose={() => setDraft(null)} />

  const actions = (
    <Inline>
      <Button icon={Upload} onClick={() => bring.run()}>
        {t('import')}
      </Button>
      <Button icon={Plus} onClick={() => setDraft({ source: newFlow })}>
        {t('newFlow')}
      </Button>
    </Inline>
  )
  return (
    <Page title={t('flows')} description={t('intro')} actions={actions}>
      <Notice problem={bring.problem} />
      <Loaded query={flows}>
        {(all) => (
          <Rows>
            {all.map((flow) => (
              <Row
                key={flow.key}
                icon={Workflow}
                title={text(flow.name)}
                description={text(flow.description)}
                onOpen={() => edit(flow)}
              >
                <StandingBadges {...flow} />
                <Button
                  size="small"
                  icon={Play}
                  aria-label={t('runNamed', { name: text(flow.name) })}
                  onClick={() => askToStart(flow)}
                >
                  {t('run')}
                </Button>
                <IconButton
                  icon={Download}
                  label={t('export', { name: text(flow.name) })}
                  onClick={() => attempt(() => request('flow.export', { key: flow.key }).then(saveFile))}
                />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'flows',
  title: phrase('编排', 'Flows'),
  icon: Workflow,
  order: 45,
  Component: FlowsPage,
}
