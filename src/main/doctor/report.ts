import { release } from 'node:os'
import { checkStatusNames, type Check } from '@shared/contract/doctor'
import { phrase, type Language } from '@shared/phrase'
import { version } from '../../../package.json'

const latestFailures = phrase('最近的故障：', 'Latest failures:')

export function reportOf(checks: readonly Check[], failures: readonly string[], language: Language): string {
  const { platform, arch, versions } = process
  const runtime = versions.electron ? `Electron ${versions.electron}` : `Node ${versions.node}`
  return [
    `Deskhand ${version}, ${runtime}, ${platform} ${release()} ${arch}, ${new Date().toISOString()}`,
    '',
    ...checks.map(
      ({ status, title, detail }) =>
        `[${checkStatusNames[status][language]}] ${title[language]}: ${detail[language]}`,
    ),
    ...(failures.length > 0 ? ['', latestFailures[language], ...failures] : []),
    '',
  ].join('\n')
}
