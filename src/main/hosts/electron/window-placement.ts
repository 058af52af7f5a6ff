import { screen, type BrowserWindow, type Rectangle } from 'electron'
import { z } from 'zod'
import { profileFile } from './profile-file'

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
})

const file = profileFile('placement.json', placementSchema)

/** The monitor that the window was on may since have been unplugged. */
function fitToDisplay(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  return {
    width,
    height,
    x: Math.min(Math.max(bounds.x, area.x), area.x + area.width - width),
    y: Math.min(Math.max(bounds.y, area.y), area.y + area.height - height),
  }
}

export function recallPlacement(): { bounds: Partial<Rectangle>; maximized: boolean } {
  const saved = file.read()
  if (saved) return { ...saved, bounds: fitToDisplay(saved.bounds) }
  const { width, height } = screen.getPrimaryDisplay().workAreaSize
  return { bounds: { width: Math.min(1280, width), height: Math.min(840, height) }, maximized: false }
}

export function rememberPlacement(window: BrowserWindow): void {
  file.write({ bounds: window.getNormalBounds(), maximized: window.isMaximized() })
}
