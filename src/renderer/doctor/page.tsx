import { Download, Stethoscope } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Output } from '@shared/contract'
import { checkStatusNames, type CheckStatus } from '@shared/contract/doctor'
import { request, useAction, type SettingsPage } from '../core'
import { useLanguage, useText } from '../i18n'
import { Badge, Button, EmptyState, Notice, Page, Row, Rows, Section, type Tone } from '../ui'
import { saveBytes } from '../ui/files'
import { title, useStrings } from './strings'

const tones: Record<CheckStatus, Tone> = {
  ok: 'success',
  warning: 'warning',
  failed: 'danger',
  skipped: 'neutral',
}

function Findings({ ok, checks, report }: Output<'doctor.run'>): ReactNode {
  const t = useStrings()
  const text = useText()
  const save = (
    <Button icon={Download} onClick={() => saveBytes('deskhand-doctor.txt', [report])}>
      {t('save')}
    </Button>
  )
  return (
    <Section title={t(ok ? 'allWell' : 'someFailed')} description={t('saveHelp')} actions={save}>
      <Rows>
        {checks.map(({ id, title, status, detail }) => (
          <Row key={id} title={text(title)} description={text(detail)}>
            <Badge tone={tones[status]}>{text(checkStatusNames[status])}</Badge>
          </Row>
        ))}
      </Rows>
    </Section>
  )
}

function DoctorPage(): ReactNode {
  const t = useStrings()
  const language = useLanguage()
  const [findings, setFindings] = useState<Output<'doctor.run'>>()
  const check = useAction(async () => setFindings(await request('doctor.run', { language })))
  const run = (
    <Button variant="primary" busy={check.busy} onClick={() => check.run()}>
      {t(findings ? 'runAgain' : 'run')}
    </Button>
  )
  return (
    <Page title={t('title')} description={t('description')} actions={run}>
      <Notice problem={check.problem} />
      {findings ? (
        <Findings {...findings} />
      ) : (
        <EmptyState icon={Stethoscope} title={t('notYet')}>
          {t('notYetHelp')}
        </EmptyState>
      )}
    </Page>
  )
}

export const page: SettingsPage = { id: 'doctor', title, icon: Stethoscope, order: 88, Component: DoctorPage }
