import type { ReactNode } from 'react'
import type { Block } from '@shared/result'
import { useText } from '../i18n'
import { PassageList } from '../knowledge/passage-list'
import { Inline, Link, Muted, Stack } from '../ui'
import styles from './blocks.module.css'
import { MediaBlock } from './media-block'
import { Offer } from './offer'
import { TableBlock, type Origin } from './table-block'
import { TextBlock } from './text-block'
import { FieldList, Value } from './value'

function BlockView({ block, ...origin }: Origin & { block: Block }): ReactNode {
  const text = useText()
  switch (block.kind) {
    case 'table':
      return <TableBlock table={block} {...origin} />
    case 'record':
      return (
        <Stack gap={2} className={styles.panel}>
          {block.title !== null && <h4>{text(block.title)}</h4>}
          <FieldList
            items={block.fields.map((field) => ({ label: field.label, content: <Value {...field} /> }))}
          />
        </Stack>
      )
    case 'text':
      return <TextBlock text={text(block.text)} />
    case 'media':
      return <MediaBlock {...block} />
    case 'link':
      return (
        <Inline>
          <Link href={block.uri}>{block.name || block.uri}</Link>
          {block.name && block.name !== block.uri && <Muted>{block.uri}</Muted>}
        </Inline>
      )
    case 'passages':
      return <PassageList passages={block.passages} />
    case 'offer':
      return <Offer {...block} />
  }
}

/** A result as the person sees it. */
export function Blocks({ blocks, ...origin }: Origin & { blocks: readonly Block[] }): ReactNode {
  if (blocks.length === 0) return null
  return (
    <Stack gap={2} className={styles.blocks}>
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} {...origin} />
      ))}
    </Stack>
  )
}
