import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import type { Bridge } from '@shared/contract'
import type { Shell } from '@shared/contract/shell'
import { ipcChannels } from '@shared/contract/transport'

function listen<Message>(channel: string, listener: (message: Message) => void): () => void {
  // Electron's own event would hand the page the whole of ipcRenderer.
  const forward = (_: IpcRendererEvent, message: Message): void => listener(message)
  ipcRenderer.on(channel, forward)
  return () => void ipcRenderer.off(channel, forward)
}

const bridge: Bridge & { shell: Shell } = {
  invoke: (route, input) => ipcRenderer.invoke(ipcChannels.invoke, route, input),
  subscribe: (listener) => listen(ipcChannels.event, listener),
  shell: {
    bringForward: () => void ipcRenderer.invoke(ipcChannels.bringForward),
    onQuickQuestion: (listener) => listen(ipcChannels.quickQuestion, listener),
  },
}

contextBridge.exposeInMainWorld('deskhand', bridge)
