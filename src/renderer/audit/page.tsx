import { Download, ScrollText, ShieldCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { AuditVerdict } from '@shared/contract/audit'
import { request, useAction, useQuery, useSettled, type SettingsPage } from '../core'
import { useFormat, useLanguage } from '../i18n'
import { Button, EmptyState, Inline, Loaded, Muted, Notice, Page, Rows, saveFile, Stack } from '../ui'
import { AuditListRow } from './audit-row'
import { FilterBar, filterOf, noFilter } from './filter-bar'
import { title, useStrings } from './strings'
import { VerdictNotice } from './verdict-notice'

const limit = 50

function AuditPage(): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const language = useLanguage()
  const [{ draft, offset }, setView] = useState({ draft: noFilter, offset: 0 })
  const [verdict, setVerdict] = useState<AuditVerdict | null>(null)
  // A search by text reads the whole log, so it waits for a pause in typing.
  const filter = filterOf({ ...draft, text: useSettled(draft.text) })
  const list = useQuery('audit.list', { filter, offset, limit }, ['approvals', 'conversations'])
  const verify = useAction(async () => {
    setVerdict(null)
    setVerdict(await request('audit.verify', {}))
  })
  const save = useAction(async () => saveFile(await request('audit.export', { filter, language })))

  const actions = (
    <Inline gap={2}>
      <Button icon={ShieldCheck} busy={verify.busy} onClick={() => verify.run()}>
        {t('verify')}
      </Button>
      <Button icon={Download} busy={save.busy} disabled={!list.data?.total} onClick={() => save.run()}>
        {t('export')}
      </Button>
    </Inline>
  )
  const empty = Object.values(draft).some(Boolean) ? (
    <EmptyState icon={ScrollText} title={t('noMatches')} />
  ) : (
    <EmptyState icon={ScrollText} title={t('emptyTitle')}>
      {t('emptyBody')}
    </EmptyState>
  )

  return (
    <Page title={t('title')} description={t('description')} actions={actions}>
      <Stack gap={4}>
        <Notice problem={verify.problem ?? save.problem} />
        {verdict && <VerdictNotice verdict={verdict} />}
        <FilterBar draft={draft} onChange={(changed) => setView({ draft: changed, offset: 0 })} />
        <Loaded query={list}>
          {({ rows, total }) =>
            total === 0 ? (
              empty
            ) : (
              <>
                <Rows>
                  {rows.map((row) => (
                    <AuditListRow key={row.sequence} row={row} />
                  ))}
                </Rows>
                <Inline gap={2} justify="end">
                  <Muted>
                    {t('range', {
                      first: format.number(offset + 1),
                      last: format.number(offset + rows.length),
                      total: format.number(total),
                    })}
                  </Muted>
                  <Button
                    size="small"
                    disabled={offset === 0}
                    onClick={() => setView({ draft, offset: offset - limit })}
                  >
                    {t('newer')}
                  </Button>
                  <Button
                    size="small"
                    disabled={offset + limit >= total}
                    onClick={() => setView({ draft, offset: offset + limit })}
                  >
                    {t('older')}
                  </Button>
                </Inline>
              </>
            )
          }
        </Loaded>
      </Stack>
    </Page>
  )
}

export const page: SettingsPage = { id: 'audit', title, icon: ScrollText, order: 82, Component: AuditPage }
