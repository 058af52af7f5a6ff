import { Lexer } from 'marked'
import { memo, type ReactNode } from 'react'
import ReactMarkdown, { type Components, type Options } from 'react-markdown'
import remarkCjkFriendly from 'remark-cjk-friendly/parseOnly'
import remarkGfm from 'remark-gfm'
import remend from 'remend'
import { citedPassage } from '@shared/document'
import { Citation } from '../knowledge/source'
import { Code, Link } from '../ui'
import { Image } from './image'
import styles from './prose.module.css'

interface Node {
  type: string
  value?: string
  properties?: { className?: unknown }
  children?: Node[]
}

const textOf = (node: Node): string => node.value ?? node.children?.map(textOf).join('') ?? ''

const languageOf = (pre: Node): string | undefined =>
  /language-(\S+)/.exec(String(pre.children?.[0]?.properties?.className))?.[1]

/** HTML is shown as the text that it is, but for `<br>`, which is a table cell's only way to break a line. */
function readLineBreaks(node: Node): void {
  if (node.type === 'html' && /^<br\s*\/?>$/i.test(node.value ?? '')) node.type = 'break'
  node.children?.forEach(readLineBreaks)
}

// Chinese writes a range with one tilde: 9:00~12:00.
const plugins: Options['remarkPlugins'] = [
  [remarkGfm, { singleTilde: false }],
  remarkCjkFriendly,
  () => readLineBreaks,
]

const components: Components = {
  a({ href = '', node, children }) {
    const passageId = citedPassage(href)
    if (passageId !== undefined && node) return <Citation passageId={passageId} label={textOf(node)} />
    return href.startsWith('#') ? children : <Link href={href}>{children}</Link>
  },
  img: ({ src, alt }) => <Image src={src} alt={alt} />,
  pre: ({ node }) => node && <Code language={languageOf(node)}>{textOf(node).replace(/\n$/, '')}</Code>,
  table: ({ children }) => (
    <div className={styles.table}>
      <table>{children}</table>
    </div>
  ),
}

const Part = memo(function Part({ text }: { text: string }): ReactNode {
  return (
    // No address reaches the page: Link hands it to the core, which says why it refuses one.
    <ReactMarkdown remarkPlugins={plugins} components={components} urlTransform={(url) => url}>
      {text}
    </ReactMarkdown>
  )
})

/** Cuts arriving text into blocks, so that only the last is parsed again, with its open markers closed. */
function streamingParts(text: string): string[] {
  const blocks = new Lexer().blockTokens(text).map((token) => token.raw)
  return blocks.map((block, index) =>
    index === blocks.length - 1
      ? remend(block, { linkMode: 'text-only', katex: false, htmlTags: false })
      : block,
  )
}

export function Markdown({ text, streaming }: { text: string; streaming?: boolean }): ReactNode {
  return (
    <div className={styles.prose}>
      {(streaming ? streamingParts(text) : [text]).map((part, index) => (
        <Part key={index} text={part} />
      ))}
    </div>
  )
}
