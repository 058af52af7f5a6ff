import { nativeImage, type NativeImage } from 'electron'
import png from '../../../../resources/icons/512x512.png?inline'

export function icon(points: number): NativeImage {
  const doubled = nativeImage.createFromDataURL(png).resize({ width: points * 2, quality: 'best' })
  return nativeImage.createFromBuffer(doubled.toPNG(), { scaleFactor: 2 })
}
