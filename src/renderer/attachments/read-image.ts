import type { Attachment } from '@shared/conversation'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { transfer, type NamedFile } from '../ui'

/** What every provider takes. They scale a larger picture down anyway, and some refuse it. */
const sentAsItIs = { types: ['image/png', 'image/jpeg'], maxSide: 2048, maxBytes: 3_500_000 }

const unreadable = new Problem(
  'damaged',
  phrase('无法打开这张图片，请另存为 PNG 或 JPEG。', 'The picture cannot be opened. Save it as PNG or JPEG.'),
)

function asJpeg(picture: ImageBitmap, scale: number): Promise<Blob> {
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale))
  const context = canvas.getContext('2d')
  if (!context) throw unreadable
  // JPEG would turn what is transparent black.
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 })
}

export async function readImage({ name, file }: NamedFile): Promise<Attachment> {
  const picture = await createImageBitmap(file).catch(() => Promise.reject(unreadable))
  const { types, maxSide, maxBytes } = sentAsItIs
  // By area, so that a long screenshot stays legible.
  const scale = Math.min(1, maxSide / Math.sqrt(picture.width * picture.height))
  const fits = scale === 1 && file.size <= maxBytes && types.includes(file.type)
  const sent = fits ? file : await asJpeg(picture, scale)
  picture.close()
  const { base64 } = await transfer({ name, file: new File([sent], name) })
  return { kind: 'image', name, mimeType: sent.type, data: base64 }
}
