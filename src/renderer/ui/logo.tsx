import type { ReactNode } from 'react'
import logo from './logo.svg'

export function Logo({ size }: { size: number }): ReactNode {
  return <img src={logo} alt="" width={size} height={size} />
}
