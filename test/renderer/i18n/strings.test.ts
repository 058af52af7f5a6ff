import { expect, test } from 'vitest'
import { i18n } from '../../../src/renderer/i18n/language'

const files = import.meta.glob('../../../src/renderer/**/strings.ts', { eager: true })
const { zh, en } = i18n.store.data
const placeholders = (text) => [...new Set(text.match(/{{\w+}}/g))].sort()

test('each strings file has a namespace of its own', () => {
  expect(Object.keys(en)).toHaveLength(Object.keys(files).length)
})

test.each(Object.keys(en))(
  '%s says everything in both languages, with the same placeholders',
  (namespace) => {
    for (const [key, english] of Object.entries(en[namespace])) {
      const chinese = zh[namespace][key.replace(/_one$/, '')]
      expect([key, chinese.trim() !== '', english.trim() !== '']).toEqual([key, true, true])
    }
    // The singular may spell its count out.
    for (const key of Object.keys(en[namespace]).filter((each) => !each.endsWith('_one'))) {
      expect([key, placeholders(en[namespace][key])]).toEqual([key, placeholders(zh[namespace][key])])
    }
  },
)
