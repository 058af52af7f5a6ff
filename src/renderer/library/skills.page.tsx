import { BookOpen, FileText, Folder, Plus, Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { phrase } from '@shared/phrase'
import type { SettingsPage } from '../core'
import { UseHere, useIsOn } from '../resources/use-here'
import { Button, EmptyState, Inline, Loaded, Menu, MenuItem, Notice, Page, Row, Rows } from '../ui'
import { useImport } from './import-dialog'
import { StandingBadges } from './naming'
import { SkillEditor } from './skill-editor'
import { useStrings } from './strings'
import { useShelf } from './editing'

function SkillsPage(): ReactNode {
  const t = useStrings()
  const isOn = useIsOn()
  const bring = useImport('skill')
  const { library, editing, edit, close } = useShelf('skill')
  if (editing !== null)
    return <SkillEditor stored={library.data?.skills.find(({ name }) => name === editing)} onClose={close} />

  const actions = (
    <Inline>
      <Menu align="end" trigger={<Button icon={Upload}>{t('import')}</Button>}>
        <MenuItem icon={FileText} onSelect={() => bring.run({ accept: '.md,.zip,.skill' })}>
          {t('importFile')}
        </MenuItem>
        <MenuItem icon={Folder} onSelect={() => bring.run({ folder: true })}>
          {t('importFolder')}
        </MenuItem>
      </Menu>
      <Button variant="primary" icon={Plus} onClick={() => edit('')}>
        {t('newSkill')}
      </Button>
    </Inline>
  )
  return (
    <Page title={t('skills')} description={t('skillsIntro')} actions={actions}>
      <Notice problem={bring.problem} />
      <Loaded query={library}>
        {({ skills }) =>
          skills.length === 0 ? (
            <EmptyState icon={BookOpen} title={t('noSkills')}>
              {t('noSkillsHint')}
            </EmptyState>
          ) : (
            <Rows>
              {skills.map(({ name, description, origin, edited }) => (
                <Row
                  key={name}
                  icon={BookOpen}
                  title={name}
                  description={description}
                  onOpen={() => edit(name)}
                >
                  <StandingBadges origin={origin} edited={edited} />
                  <UseHere resource={`skill:${name}`} on={isOn(`skill:${name}`)} />
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'skills',
  title: phrase('技能', 'Skills'),
  icon: BookOpen,
  order: 44,
  Component: SkillsPage,
}
