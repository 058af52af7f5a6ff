import { join } from 'node:path'

// The build puts every chunk of the main process in out/main.
export const packageFolder = join(__dirname, '../..')
export const rendererFolder = join(packageFolder, 'out/renderer')
export const preloadFile = join(packageFolder, 'out/preload/index.js')
