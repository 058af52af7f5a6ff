import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Passage } from '@shared/document'
import { Row, Rows } from '../ui'
import styles from './knowledge.module.css'
import { showSource, usePlace } from './source'

export function PassageList({ passages }: { passages: readonly Passage[] }): ReactNode {
  const placeOf = usePlace()
  if (passages.length === 0) return null
  return (
    <Rows>
      {passages.map((passage) => (
        <Row
          key={passage.id}
          icon={FileText}
          title={[passage.document, placeOf(passage)].filter(Boolean).join(' · ')}
          description={<span className={styles.excerpt}>{passage.text}</span>}
          onOpen={() => showSource({ passageId: passage.id })}
        />
      ))}
    </Rows>
  )
}
