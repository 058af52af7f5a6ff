/** Where the two ends of a bridge meet: in Electron, and in the browser host. */
export const ipcChannels = {
  invoke: 'deskhand:invoke',
  event: 'deskhand:event',
  bringForward: 'deskhand:bring-forward',
  quickQuestion: 'deskhand:quick-question',
} as const
export const httpPaths = { invoke: '/api/invoke', events: '/api/events' } as const
