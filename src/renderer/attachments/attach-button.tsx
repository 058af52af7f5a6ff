import { Paperclip } from 'lucide-react'
import type { ReactNode } from 'react'
import { documentExtensions } from '@shared/document'
import { chooseFiles, IconButton } from '../ui'
import { useStrings } from './strings'
import type { Attaching } from './use-attaching'

const accept = [...documentExtensions, 'image/*'].join()

export function AttachButton({ busy, attach }: Attaching): ReactNode {
  const t = useStrings()
  return (
    <IconButton
      icon={Paperclip}
      busy={busy}
      label={t(busy ? 'reading' : 'attach')}
      onClick={() => chooseFiles({ multiple: true, accept }).then(attach)}
    />
  )
}
