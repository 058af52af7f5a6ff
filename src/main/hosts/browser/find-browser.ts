import { homedir } from 'node:os'
import { join } from 'node:path'
import which from 'which'

function candidates(): string[] {
  const within = (folders: (string | undefined)[], programs: string[]): string[] =>
    programs.flatMap((program) => folders.flatMap((folder) => (folder ? join(folder, program) : [])))

  switch (process.platform) {
    case 'win32':
      return within(
        ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) => process.env[name]),
        [
          'Google/Chrome/Application/chrome.exe',
          'Microsoft/Edge/Application/msedge.exe',
          'Chromium/Application/chrome.exe',
        ],
      )
    case 'darwin':
      return within(
        ['/Applications', join(homedir(), 'Applications')],
        ['Google Chrome', 'Microsoft Edge', 'Chromium'].map((name) => `${name}.app/Contents/MacOS/${name}`),
      )
    default:
      return ['google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium', 'chromium-browser']
  }
}

/** The installed Chrome, Edge or Chromium. */
export function findBrowser(): string | undefined {
  for (const candidate of candidates()) {
    const path = which.sync(candidate, { nothrow: true })
    if (path) return path
  }
  return undefined
}
