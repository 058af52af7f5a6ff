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

export function useSettingsPage(): SettingsPage {
  const id = useNavigation((navigation) => navigation.settingsPage)
  return settingsPages.find((page) => page.id === id) ?? general
}
