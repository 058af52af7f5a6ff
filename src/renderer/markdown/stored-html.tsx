import { clsx } from 'clsx'
import DOMPurify from 'dompurify'
import { createElement, useMemo, type ReactNode } from 'react'
import { Link } from '../ui'
import { Image } from './image'
import styles from './prose.module.css'

const allowed = {
  ALLOWED_TAGS: (
    'a b blockquote br code div em h1 h2 h3 h4 h5 h6 hr i img li ol p pre s strong sub sup ' +
    'table tbody td tfoot th thead tr u ul'
  ).split(' '),
  ALLOWED_ATTR: ['alt', 'colspan', 'href', 'rowspan', 'src'],
}

function draw(node: Node, key: number): ReactNode {
  if (!(node instanceof Element)) return node.textContent
  const attribute = (name: string): string | undefined => node.getAttribute(name) ?? undefined
  const children = node.hasChildNodes() ? [...node.childNodes].map(draw) : undefined
  const href = attribute('href')
  if (node.localName === 'img') return <Image key={key} src={attribute('src')} alt={attribute('alt')} />
  if (href) return createElement(Link, { key, href }, children)
  return createElement(
    node.localName,
    { key, colSpan: attribute('colspan'), rowSpan: attribute('rowspan') },
    children,
  )
}

/** A record's own markup, with no scripts, styles or remote content. Text that a style would hide is shown. */
export function StoredHtml({ html }: { html: string }): ReactNode {
  const content = useMemo(
    () =>
      [...(DOMPurify.sanitize(html, { ...allowed, RETURN_DOM_FRAGMENT: true })?.childNodes ?? [])].map(draw),
    [html],
  )
  return <div className={clsx(styles.prose, styles.stored)}>{content}</div>
}
