import { ArrowLeft } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { openChat, openSettings, type SettingsPage } from '../core'
import { useText } from '../i18n'
import { everydayPages, foldedSections, useSettingsPage } from '../settings/pages'
import { Disclosure } from '../ui'
import { NavItem } from './nav-item'
import styles from './shell.module.css'
import { useStrings } from './strings'

function PageItems({ pages }: { pages: SettingsPage[] }): ReactNode {
  const text = useText()
  const current = useSettingsPage()
  return pages.map((page) => (
    <NavItem
      key={page.id}
      icon={page.icon}
      label={text(page.title)}
      current={page === current}
      onClick={() => openSettings(page.id)}
    />
  ))
}

/** Opens by itself when a link or Find leads to one of its pages. */
function FoldedSection({ title, pages }: (typeof foldedSections)[number]): ReactNode {
  const text = useText()
  const holdsCurrent = pages.includes(useSettingsPage())
  const [chosen, setChosen] = useState<boolean>()
  return (
    <div className={styles.folded}>
      <Disclosure summary={text(title)} open={chosen ?? holdsCurrent} onOpenChange={setChosen}>
        <PageItems pages={pages} />
      </Disclosure>
    </div>
  )
}

export function SettingsNav(): ReactNode {
  const t = useStrings()
  return (
    <>
      <div className={styles.top}>
        <NavItem icon={ArrowLeft} label={t('backToChat')} onClick={openChat} />
      </div>
      <nav className={styles.list} aria-label={t('settings')}>
        <h2>{t('settings')}</h2>
        <PageItems pages={everydayPages} />
        {foldedSections.map((section) => (
          <FoldedSection key={section.title.en} {...section} />
        ))}
      </nav>
    </>
  )
}
