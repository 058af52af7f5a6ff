import { decodeHTMLStrict } from 'entities/decode'
import type { MarkedToken, Token, Tokens } from 'marked'
import { createElement, Fragment, type ReactNode } from 'react'
import { citedPassage } from '@shared/document'
import { Citation } from '../knowledge/source'
import { Code, Link } from '../ui'
import { Image } from './image'
import styles from './prose.module.css'

/** No address reaches the page: Link hands it to the core, which says why it refuses one. */
function drawLink({ href, text, tokens, autolink }: Tokens.Link): ReactNode {
  if (autolink) return <Link href={href}>{text}</Link>
  const passageId = citedPassage(href)
  if (passageId !== undefined) return <Citation passageId={passageId} label={text} />
  return href.startsWith('#') ? drawAll(tokens) : <Link href={decodeHTMLStrict(href)}>{drawAll(tokens)}</Link>
}

/** HTML is shown as the text that it is, but for `<br>`, which is a table cell's only way to break a line. */
function drawHtml({ text, block }: Tokens.HTML | Tokens.Tag): ReactNode {
  if (/^<br\s*\/?>\s*$/i.test(text)) return <br />
  return block ? <p>{text.trimEnd()}</p> : text
}

function drawTable({ header, rows }: Tokens.Table): ReactNode {
  const drawRow = (cells: Tokens.TableCell[], key: number): ReactNode => (
    <tr key={key}>
      {cells.map((cell, index) =>
        createElement(
          cell.header ? 'th' : 'td',
          { key: index, style: { textAlign: cell.align } },
          drawAll(cell.tokens),
        ),
      )}
    </tr>
  )
  return (
    <div className={styles.table}>
      <table>
        <thead>{drawRow(header, 0)}</thead>
        <tbody>{rows.map(drawRow)}</tbody>
      </table>
    </div>
  )
}

function drawAll(tokens: readonly Token[]): ReactNode {
  const drawn = tokens.map((token) => draw(token))
  return drawn.length === 1 ? drawn[0] : createElement(Fragment, null, ...drawn)
}

/** Code that is still `arriving` is coloured once it is whole, rather than again for each delta. */
export function draw(unknownToken: Token, arriving = false): ReactNode {
  const token = unknownToken as MarkedToken
  switch (token.type) {
    case 'text':
      return token.tokens ? drawAll(token.tokens) : decodeHTMLStrict(token.text)
    case 'escape':
      return token.text
    case 'paragraph':
      return <p>{drawAll(token.tokens)}</p>
    case 'heading':
      return createElement(`h${token.depth}`, null, drawAll(token.tokens))
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, null, drawAll(token.tokens))
    case 'br':
    case 'hr':
      return createElement(token.type)
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{drawAll(token.items)}</ol>
      ) : (
        <ul>{drawAll(token.items)}</ul>
      )
    case 'list_item':
      return <li>{drawAll(token.tokens)}</li>
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ '
    case 'codespan':
      return <code>{token.text}</code>
    case 'code':
      return <Code language={arriving ? undefined : token.lang?.split(/\s/)[0]}>{token.text}</Code>
    case 'table':
      return drawTable(token)
    case 'link':
      return drawLink(token)
    case 'image':
      return <Image src={decodeHTMLStrict(token.href)} alt={token.text} />
    case 'html':
      return drawHtml(token)
    case 'space':
    case 'def':
      return null
  }
}
