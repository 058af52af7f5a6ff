import { app, Menu, Tray, type BrowserWindow } from 'electron'
import { ipcChannels } from '@shared/contract/transport'
import type { Language } from '@shared/phrase'
import { icon } from './icon'
import { applicationMenu, trayMenu } from './menus'
import { ShellOptions } from './shell-options'
import { bringForward } from './window'

/** Sets up the tray, the menus and the global shortcut. What it gives draws the menus again. */
export function joinDesktop(window: BrowserWindow, language: () => Language): () => void {
  const show = (): void => bringForward(window)
  const options = new ShellOptions(() => {
    show()
    window.webContents.send(ipcChannels.quickQuestion)
  }, drawMenus)

  const tray = new Tray(icon(16))
  tray.setToolTip('Deskhand')
  // On macOS a click opens the menu.
  if (process.platform !== 'darwin') tray.on('click', show)
  app.on('second-instance', show).on('activate', show)

  let quitting = false
  app.on('before-quit', () => (quitting = true))
  app.on('window-all-closed', () => app.quit())
  window.on('close', (event) => {
    if (quitting || !options.staysInTray) return
    event.preventDefault()
    window.hide()
  })

  function drawMenus(): void {
    Menu.setApplicationMenu(applicationMenu(language(), options.menuItems(language())))
    tray.setContextMenu(trayMenu(language(), show, options.menuItems(language())))
  }
  drawMenus()
  return drawMenus
}
