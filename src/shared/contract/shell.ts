/** What only a desktop shell can do for the window. The browser host has none. */
export interface Shell {
  /** `window.focus()` cannot bring back a window that is minimised or in the tray. */
  bringForward(): void
  onQuickQuestion(listener: () => void): () => void
}
