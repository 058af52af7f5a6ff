import { protocol, session } from 'electron'
import { rendererFolder } from '../build-paths'
import { pages } from '../pages'

const scheme = 'deskhand'
const permissions = new Set(['clipboard-sanitized-write', 'notifications'])
const devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined

/** A scheme of its own, because a `file:` page counts every file on the disk as its own origin. */
export const appAddress = `${devServer ?? `${scheme}://app`}/`

/** Must come before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme, privileges: { standard: true, secure: true } }])
}

/** The window gets its own files, may copy text, notify and save what it made itself, and nothing else. */
export function lockDownSession(): void {
  const site = pages(rendererFolder)
  // Hono's router expects an http address.
  protocol.handle(scheme, async ({ url }) => site.request(new URL(url).pathname))

  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(permissions.has(permission)))
  defaultSession.setPermissionCheckHandler((_, permission) => permissions.has(permission))
  defaultSession.on('will-download', (event, item) => {
    if (!/^(blob|data):/.test(item.getURL())) event.preventDefault()
  })
  // Or it would fetch dictionaries from Google.
  defaultSession.setSpellCheckerLanguages([])
}
