import { preferencesSchema, type Preferences, type settingsContract } from '@shared/contract/settings'
import { version } from '../../../package.json'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import type { Database } from '../store/database'
import { Setting } from '../store/setting'

const initial: Preferences = {
  language: null,
  theme: 'system',
  welcomed: false,
  keepDays: null,
  network: { proxy: null, caFile: null },
}

export function preferencesIn(db: Database): Setting<Preferences> {
  return new Setting(db, 'preferences', preferencesSchema, initial)
}

export function settingsRoutes({
  db,
  events,
  host,
  secrets,
  openLink,
}: Foundation): Routes<typeof settingsContract> {
  const preferences = preferencesIn(db)
  return {
    'settings.get': () => preferences.get(),
    async 'settings.update'(change) {
      const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined))
      const updated = await preferences.update((current) => ({ ...current, ...given }))
      events.changed('settings')
      return updated
    },
    'app.about': async () => ({ version, dataFolder: host.dataFolder, secrets: await secrets.storage() }),
    'app.openLink': ({ url }) => openLink(url),
  }
}
