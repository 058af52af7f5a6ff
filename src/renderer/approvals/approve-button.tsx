import type { ComponentProps, ReactNode } from 'react'
import { Button } from '../ui'

type ApproveButtonProps = ComponentProps<typeof Button> & { destructive?: boolean; onApprove: () => unknown }

/** The second half of a double click is ignored: by then the button may stand for something else. */
export function ApproveButton({ destructive, onApprove, ...rest }: ApproveButtonProps): ReactNode {
  return (
    <Button
      variant={destructive ? 'danger' : 'primary'}
      onClick={(event) => event.detail < 2 && onApprove()}
      {...rest}
    />
  )
}
