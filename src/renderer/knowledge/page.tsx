import { FilePlus, FolderPlus, LibraryBig, Megaphone, Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { documentExtensions, maxDocumentMegabytes } from '@shared/document'
import { useAccount, useAction, useQuery, type SettingsPage } from '../core'
import { attempt, Button, chooseFiles, Inline, Loaded, Muted, Notice, Page, Stack, useFileDrop } from '../ui'
import { Documents } from './documents'
import { ImportStatus } from './import-status'
import { addFiles, addNotices, useImport } from './importer'
import styles from './knowledge.module.css'
import { MeaningSection } from './meaning-section'
import { title, useStrings } from './strings'

function choose(options: Parameters<typeof chooseFiles>[0]): void {
  void attempt(async () => {
    const files = await chooseFiles(options)
    if (files.length > 0) await addFiles(files)
  })
}

function KnowledgePage(): ReactNode {
  const t = useStrings()
  // During an import the list is drawn once at the end, and not again after each file.
  const importing = useImport(({ progress }) => Boolean(progress?.name))
  const overview = useQuery('knowledge.overview', {}, importing ? [] : ['knowledge'])
  const account = useAccount()
  const notices = useAction(addNotices)
  const filesOver = useFileDrop(addFiles)

  return (
    <Page title={t('title')} description={t('description')}>
      <Stack gap={3}>
        <div className={styles.drop} data-over={filesOver}>
          <Upload />
          <strong>{t('drop')}</strong>
          <Muted>{t('formats', { limit: maxDocumentMegabytes })}</Muted>
          <Inline>
            <Button
              variant="primary"
              icon={FilePlus}
              onClick={() => choose({ multiple: true, accept: documentExtensions.join() })}
            >
              {t('addFiles')}
            </Button>
            <Button icon={FolderPlus} onClick={() => choose({ folder: true })}>
              {t('addFolder')}
            </Button>
            {account && (
              <Button icon={Megaphone} busy={notices.busy} onClick={() => notices.run()}>
                {t('addNotices')}
              </Button>
            )}
          </Inline>
        </div>
        <Notice problem={notices.problem} />
        <ImportStatus />
      </Stack>
      <Loaded query={overview}>
        {({ documents, embeddingModel }) => (
          <>
            {documents.length > 0 && <Documents documents={documents} />}
            <MeaningSection embeddingModel={embeddingModel} />
          </>
        )}
      </Loaded>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'knowledge',
  title,
  icon: LibraryBig,
  order: 38,
  Component: KnowledgePage,
}
