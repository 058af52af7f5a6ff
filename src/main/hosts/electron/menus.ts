import { Menu, type MenuItemConstructorOptions } from 'electron'
import { phrase, type Language } from '@shared/phrase'

// Electron labels its roles in English, whatever the system's language.
const chineseLabels = {
  appMenu: 'Deskhand',
  about: '关于 Deskhand',
  hide: '隐藏 Deskhand',
  hideOthers: '隐藏其他',
  quit: '退出',
  fileMenu: '文件',
  close: '关闭窗口',
  editMenu: '编辑',
  undo: '撤销',
  redo: '重做',
  cut: '剪切',
  copy: '复制',
  paste: '粘贴',
  selectAll: '全选',
  viewMenu: '视图',
  reload: '重新加载',
  resetZoom: '实际大小',
  zoomIn: '放大',
  zoomOut: '缩小',
  togglefullscreen: '全屏',
  windowMenu: '窗口',
  minimize: '最小化',
}
type Role = keyof typeof chineseLabels
type Entry = Role | '-' | MenuItemConstructorOptions

const clipboard: Entry[] = ['cut', 'copy', 'paste', 'selectAll']

function item(language: Language, entry: Entry): MenuItemConstructorOptions {
  if (typeof entry === 'object') return entry
  if (entry === '-') return { type: 'separator' }
  return language === 'zh' ? { role: entry, label: chineseLabels[entry] } : { role: entry }
}

export function applicationMenu(language: Language, options: Entry[]): Menu {
  const menu = (role: Role, entries: Entry[]): MenuItemConstructorOptions => ({
    ...item(language, role),
    submenu: entries.map((entry) => item(language, entry)),
  })
  return Menu.buildFromTemplate([
    process.platform === 'darwin'
      ? menu('appMenu', ['about', '-', ...options, '-', 'hide', 'hideOthers', '-', 'quit'])
      : menu('fileMenu', [...options, '-', 'quit']),
    menu('editMenu', ['undo', 'redo', '-', ...clipboard]),
    menu('viewMenu', ['reload', '-', 'resetZoom', 'zoomIn', 'zoomOut', '-', 'togglefullscreen']),
    menu('windowMenu', ['minimize', 'close']),
  ])
}

export function trayMenu(language: Language, show: () => void, options: Entry[]): Menu {
  const open = { label: phrase('打开 Deskhand', 'Open Deskhand')[language], click: show }
  const entries: Entry[] = [open, ...options, '-', 'quit']
  return Menu.buildFromTemplate(entries.map((entry) => item(language, entry)))
}

export function contextMenu(language: Language, isEditable: boolean): Menu {
  const entries: Entry[] = isEditable ? clipboard : ['copy']
  return Menu.buildFromTemplate(entries.map((entry) => item(language, entry)))
}
