import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import type { Bridge } from '@shared/contract'
import { ipcChannels } from '@shared/contract/transport'
import { appAddress } from './session'
import { bringForward } from './window'

/** Carries the contract for this window's own page, and for no other sender. */
export function connectWindow(core: Bridge, window: BrowserWindow): void {
  const { webContents } = window

  function handle(channel: string, answer: (...args: unknown[]) => unknown): void {
    ipcMain.handle(channel, ({ sender, senderFrame }: IpcMainInvokeEvent, ...args: unknown[]) => {
      const isOwnPage =
        sender === webContents && !senderFrame?.parent && senderFrame?.url.startsWith(appAddress)
      if (!isOwnPage) throw new Error('Only the window of Deskhand may call it.')
      return answer(...args)
    })
  }

  handle(ipcChannels.invoke, (route, input) => core.invoke(String(route), input))
  handle(ipcChannels.bringForward, () => bringForward(window))
  core.subscribe((event) => {
    if (!webContents.isDestroyed()) webContents.send(ipcChannels.event, event)
  })
}
