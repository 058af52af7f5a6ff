import { globalShortcut, type MenuItemConstructorOptions } from 'electron'
import { z } from 'zod'
import { phrase, type Language } from '@shared/phrase'
import { profileFile } from './profile-file'

// The first is the default: input methods, WeChat and QQ leave it free.
const shortcuts = ['Ctrl+Alt+K', 'Ctrl+Shift+Space', 'Alt+Space'] as const

const optionsSchema = z.object({ shortcut: z.enum(shortcuts).nullable(), staysInTray: z.boolean() })
type Options = z.infer<typeof optionsSchema>

const file = profileFile('options.json', optionsSchema)

const labels = {
  quickQuestion: phrase('快速提问', 'Quick Question'),
  shortcut: phrase('快速提问快捷键', 'Quick Question Shortcut'),
  taken: phrase('（被其他程序占用）', ' (taken by another program)'),
  none: phrase('不使用', 'None'),
  staysInTray: phrase('关闭窗口后留在托盘', 'Stay in the Tray When Closed'),
}

/** The global shortcut and what closing does, with the menu items that choose them. */
export class ShellOptions {
  // Many Linux desktops show no tray, and a closed window would seem to have quit.
  #options = file.read() ?? { shortcut: shortcuts[0], staysInTray: process.platform !== 'linux' }
  readonly #quickQuestion: () => void
  readonly #changed: () => void

  constructor(quickQuestion: () => void, changed: () => void) {
    this.#quickQuestion = quickQuestion
    this.#changed = changed
    this.#register()
  }

  get staysInTray(): boolean {
    return this.#options.staysInTray
  }

  menuItems(language: Language): MenuItemConstructorOptions[] {
    const { shortcut: chosen, staysInTray } = this.#options
    const warning = chosen && !globalShortcut.isRegistered(chosen) ? labels.taken[language] : ''
    return [
      { label: labels.quickQuestion[language], click: this.#quickQuestion },
      {
        label: labels.shortcut[language] + warning,
        submenu: [...shortcuts, null].map((shortcut) => ({
          type: 'radio',
          label: shortcut ?? labels.none[language],
          checked: shortcut === chosen,
          click: () => this.#choose({ shortcut }),
        })),
      },
      {
        type: 'checkbox',
        label: labels.staysInTray[language],
        checked: staysInTray,
        click: () => this.#choose({ staysInTray: !staysInTray }),
      },
    ]
  }

  #choose(change: Partial<Options>): void {
    this.#options = { ...this.#options, ...change }
    file.write(this.#options)
    this.#register()
    this.#changed()
  }

  #register(): void {
    globalShortcut.unregisterAll()
    if (this.#options.shortcut) globalShortcut.register(this.#options.shortcut, this.#quickQuestion)
  }
}
