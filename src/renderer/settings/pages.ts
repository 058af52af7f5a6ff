import { phrase } from '@shared/phrase'
import { useNavigation, type SettingsPage } from '../core'
import { page as general } from './general/page'

const found = import.meta.glob<SettingsPage>(
  ['../*/**/page.tsx', '../*/**/*.page.tsx', '!../ui/**', '!../settings/**'],
  {
    eager: true,
    import: 'page',
  },
)

export const settingsPages = [general, ...Object.values(found)].sort((a, b) => a.order - b.order)

const withIds = (...ids: string[]): SettingsPage[] => settingsPages.filter(({ id }) => ids.includes(id))

/** The pages that most staff never need. */
export const foldedSections = [
  {
    title: phrase('定制与扩展', 'Customise'),
    pages: withIds('agents', 'packs', 'skills', 'flows', 'tools', 'mcp', 'operations'),
  },
  { title: phrase('IT 管理', 'For IT'), pages: withIds('insights', 'evals', 'endpoint', 'audit', 'policy') },
]

export const everydayPages = settingsPages.filter(
  (page) => !foldedSections.some(({ pages }) => pages.includes(page)),
)

export function useSettingsPage(): SettingsPage {
  const id = useNavigation((navigation) => navigation.settingsPage)
  return settingsPages.find((page) => page.id === id) ?? general
}
