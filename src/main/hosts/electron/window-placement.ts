import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, screen, type BrowserWindow, type Rectangle } from 'electron'
import { z } from 'zod'

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
})

const placementFile = (): string => join(app.getPath('userData'), 'placement.json')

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
  try {
    const { bounds, maximized } = placementSchema.parse(JSON.parse(readFileSync(placementFile(), 'utf8')))
    return { bounds: fitToDisplay(bounds), maximized }
  } catch {
    const { width, height } = screen.getPrimaryDisplay().workAreaSize
    return { bounds: { width: Math.min(1280, width), height: Math.min(840, height) }, maximized: false }
  }
}

export function rememberPlacement(window: BrowserWindow): void {
  const placement = { bounds: window.getNormalBounds(), maximized: window.isMaximized() }
  try {
    writeFileSync(placementFile(), JSON.stringify(placement))
  } catch {
    // A full disk must not keep the window from closing.
  }
}
