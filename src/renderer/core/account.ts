import { createContext, useContext } from 'react'
import type { Account } from '@shared/contract/accounts'

export const AccountContext = createContext<Account | null>(null)

/** Null for the local identity. */
export function useAccount(): Account | null {
  return useContext(AccountContext)
}
