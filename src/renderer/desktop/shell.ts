import type { Shell } from '@shared/contract/shell'

const inBrowser: Shell = { bringForward: () => window.focus(), onQuickQuestion: () => () => undefined }

export const shell: Shell = (window.deskhand as { shell?: Shell } | undefined)?.shell ?? inBrowser
