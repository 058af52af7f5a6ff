import { ipcMain, type BrowserWindow } from 'electron'
import type { Bridge } from '@shared/contract'
import { ipcChannels } from '@shared/contract/transport'
import { appAddress } from './session'

/** Carries the contract for this window's own page, and for no other sender. */
export function connectWindow(core: Bridge, window: BrowserWindow): void {
  const { webContents } = window
  ipcMain.handle(ipcChannels.invoke, ({ sender, senderFrame }, route: unknown, input: unknown) => {
    const isOwnPage =
      sender === webContents && !senderFrame?.parent && senderFrame?.url.startsWith(appAddress)
    if (!isOwnPage) throw new Error('Only the window of Deskhand may call it.')
    return core.invoke(String(route), input)
  })
  core.subscribe((event) => {
    if (!webContents.isDestroyed()) webContents.send(ipcChannels.event, event)
  })
}
