import { Download, Package, Plus, Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { phrase } from '@shared/phrase'
import { request, type SettingsPage } from '../core'
import { useText } from '../i18n'
import { UseHere, useIsOn } from '../resources/use-here'
import { attempt, Button, IconButton, Inline, Loaded, Notice, Page, Row, Rows, saveFile } from '../ui'
import { useImport } from './import-dialog'
import { StandingBadges } from './naming'
import { PackEditor } from './pack-editor'
import { useStrings } from './strings'
import { useShelf } from './editing'

function PacksPage(): ReactNode {
  const t = useStrings()
  const text = useText()
  const isOn = useIsOn()
  const bring = useImport('pack')
  const { library, editing, edit, close } = useShelf('pack')
  if (editing !== null)
    return <PackEditor pack={library.data?.packs.find(({ key }) => key === editing)} onClose={close} />

  const actions = (
    <Inline>
      <Button icon={Upload} onClick={() => bring.run({ accept: '.json' })}>
        {t('import')}
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => edit('')}>
        {t('newPack')}
      </Button>
    </Inline>
  )
  return (
    <Page title={t('packs')} description={t('packsIntro')} actions={actions}>
      <Notice problem={bring.problem} />
      {library.data?.problems.map((problem) => (
        <Notice key={problem.message.en} problem={problem} />
      ))}
      <Loaded query={library}>
        {({ packs }) => (
          <Rows>
            {packs.map(({ key, name, description, origin, edited }) => (
              <Row
                key={key}
                icon={Package}
                title={text(name)}
                description={text(description)}
                onOpen={() => edit(key)}
              >
                <StandingBadges origin={origin} edited={edited} />
                <UseHere resource={`pack:${key}`} on={isOn(`pack:${key}`)} />
                <IconButton
                  icon={Download}
                  label={t('export', { name: text(name) })}
                  onClick={() => attempt(() => request('pack.export', { key }).then(saveFile))}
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
  id: 'packs',
  title: phrase('场景包', 'Packs'),
  icon: Package,
  order: 42,
  Component: PacksPage,
}
