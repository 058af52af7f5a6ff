import type { MouseEvent, ReactNode } from 'react'
import { request } from '../core'
import { attempt } from './toast'

/** The one way out of the window: the core decides whether the address may be opened. */
export function openLink(url: string): Promise<boolean> {
  return attempt(() => request('app.openLink', { url }))
}

/** The address is no `href`, so that no middle click, drag or context menu can go round the core. */
export function Link({ href, children }: { href: string; children?: ReactNode }): ReactNode {
  function open(event: MouseEvent): void {
    event.preventDefault()
    if (event.button < 2) void openLink(href)
  }
  return (
    <a href="#link" title={href} draggable={false} onClick={open} onAuxClick={open}>
      {children ?? href}
    </a>
  )
}
