import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // Radix places its popovers and locks scrolling with inline styles.
  "style-src 'self' 'unsafe-inline'",
  // Nothing remote: an image's address could carry a record out with no click.
  "img-src 'self' data: blob:",
  'media-src data: blob:',
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** The renderer's files, as both windows get them. */
export function pages(folder: string): Hono {
  return new Hono()
    .use(async (context, next) => {
      await next()
      context.header('content-security-policy', contentSecurityPolicy)
      context.header('x-content-type-options', 'nosniff')
      context.header('x-dns-prefetch-control', 'off')
      context.header('referrer-policy', 'same-origin')
      context.header('cache-control', 'no-cache')
    })
    .get('*', serveStatic({ root: folder }))
}
