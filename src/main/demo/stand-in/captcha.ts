import { randomInt } from 'node:crypto'
import { crc32, deflateSync } from 'node:zlib'

const width = 160
const height = 60
const scale = 5

/** Glyphs of 5 by 7 dots. Each base-32 digit is one row, with the leftmost dot as its highest bit. */
const glyphs: Record<string, string> = {
  '1': '4c4444e',
  '2': 'eh1248v',
  '3': 'v2421he',
  '4': '26aiv22',
  '5': 'vgu11he',
  '6': '68guhhe',
  '7': 'v124888',
  '8': 'ehhehhe',
  '9': 'ehhf12c',
  '+': '044v440',
  '=': '00v0v00',
  '?': 'eh12404',
}

/** A one-digit sum, with its picture as the base64 of a PNG. */
export function createCaptcha(): { answer: string; image: string } {
  const [a, b] = [randomInt(1, 10), randomInt(1, 10)]
  return { answer: String(a + b), image: png(draw(`${a}+${b}=?`)).toString('base64') }
}

/** Grey scanlines, each after PNG's filter byte of 0. */
function draw(text: string): Buffer {
  const tops = Array.from(text, () => randomInt(6, 19))
  const scanlines = Buffer.alloc((width + 1) * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const column = Math.floor(x / scale) - 1
      const letter = Math.floor(column / 6)
      const row = glyphs[text[letter] ?? '']?.[Math.floor((y - (tops[letter] ?? 0)) / scale)] ?? '0'
      const isInk = (parseInt(row, 32) << (column % 6)) & 0b10000
      scanlines[y * (width + 1) + 1 + x] = isInk ? 50 : 240
    }
  }
  return scanlines
}

function png(scanlines: Buffer): Buffer {
  const eightBitGrey = Buffer.from([8, 0, 0, 0, 0])
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), eightBitGrey])),
    chunk('IDAT', deflateSync(scanlines)),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data])
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))])
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}
