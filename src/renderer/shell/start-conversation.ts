import { focusComposer } from '../conversation/composer-store'
import { openConversation } from '../core'

/** The composer takes the focus by itself only when the conversation changes, and it may already be new. */
export function startConversation(): void {
  openConversation(null)
  focusComposer()
}
