import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import type { Bridge } from '@shared/contract'
import { ipcChannels } from '@shared/contract/transport'
import type { AppEvent } from '@shared/events'

const bridge: Bridge = {
  invoke: (route, input) => ipcRenderer.invoke(ipcChannels.invoke, route, input),
  subscribe(listener) {
    const forward = (_: IpcRendererEvent, event: AppEvent): void => listener(event)
    ipcRenderer.on(ipcChannels.event, forward)
    return () => void ipcRenderer.off(ipcChannels.event, forward)
  },
}

// Each part of the window has its own subscription.
ipcRenderer.setMaxListeners(0)
contextBridge.exposeInMainWorld('deskhand', bridge)
