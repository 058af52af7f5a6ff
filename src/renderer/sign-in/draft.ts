import { create } from 'zustand'
import { defaultTimeZone, type Account, type AccountState } from '@shared/contract/accounts'
import { openSignIn } from '../core'

export type Draft = Record<
  'address' | 'tenantId' | 'userName' | 'password' | 'publicKey' | 'clientId' | 'timeZone',
  string
>

const blank: Draft = {
  address: '',
  tenantId: '',
  userName: '',
  password: '',
  publicKey: '',
  clientId: '',
  timeZone: defaultTimeZone,
}

/** What the person has typed. It outlives the form, so that a trip to the network settings loses none of it. */
const useTyped = create<Partial<Draft>>(() => ({}))

export function edit(change: Partial<Draft>): void {
  useTyped.setState(change)
}

export function clearTyped(): void {
  useTyped.setState({}, true)
}

function present(values: Partial<Record<keyof Draft, string | null>> | null | undefined): Partial<Draft> {
  return Object.fromEntries(Object.entries(values ?? {}).filter(([key, value]) => key in blank && value))
}

function draftOf({ server, tenantId, userName }: Account): Partial<Draft> {
  return present({ ...server, tenantId, userName })
}

export function signInAs(account: Account): void {
  useTyped.setState({ ...blank, ...draftOf(account) }, true)
  openSignIn()
}

/** The form's values, and which of them the company's policy has set. */
export function useDraft({ current, saved, managed }: AccountState): {
  draft: Draft
  locked: Partial<Draft>
} {
  const typed = useTyped()
  const last = [current, ...saved].find((account) => account?.identity.kind === 'backend')
  const remembered = last ? { ...draftOf(last), ...(last.signedIn && { userName: '' }) } : {}
  const open = { ...blank, ...remembered, ...(!last && present(managed)), ...typed }

  const { address, tenantId, ...provided } = present(managed)
  const locked = managed?.fixed
    ? present({ address, tenantId, ...provided })
    : open.address === address
      ? provided
      : {}
  return { draft: { ...open, ...locked }, locked }
}
