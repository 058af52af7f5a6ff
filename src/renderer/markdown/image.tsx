import { ImageOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from '../ui'
import styles from './prose.module.css'
import { useStrings } from './strings'

/** Only an image that carries its own bytes is drawn: fetching an address could send data out. */
export function Image({ src = '', alt }: { src?: string; alt?: string }): ReactNode {
  const t = useStrings()
  if (src.startsWith('data:image/')) return <img src={src} alt={alt ?? ''} />
  return (
    <span className={styles.withheld}>
      <ImageOff />
      {t('imageNotLoaded')}
      <Link href={src}>{alt || src}</Link>
    </span>
  )
}
