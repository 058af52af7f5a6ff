import type { TransferredFile } from '@shared/contract/route'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

const maxMegabytes = 50

interface PickOptions {
  accept?: string
  multiple?: boolean
  /** Picks every file in a folder. Each name is then a path that starts with the folder's name. */
  folder?: boolean
}

/** A file, under its path from the folder that was chosen. */
export interface NamedFile {
  name: string
  file: File
}

/** The files are not yet read, so there is no limit to them. */
export function chooseFiles({
  accept = '',
  multiple = false,
  folder = false,
}: PickOptions): Promise<NamedFile[]> {
  const input = document.createElement('input')
  Object.assign(input, { type: 'file', accept, multiple, webkitdirectory: folder })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () =>
      resolve(Array.from(input.files ?? [], (file) => ({ name: file.webkitRelativePath || file.name, file })))
    input.click()
  })
}

export function transfer({ name, file }: NamedFile): Promise<TransferredFile> {
  const reader = new FileReader()
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve({ name, base64: (reader.result as string).split(',')[1] ?? '' })
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file)
  })
}

/** Empty if the person cancels. */
export async function pickFiles(options: PickOptions = {}): Promise<TransferredFile[]> {
  const files = await chooseFiles(options)
  if (files.reduce((bytes, { file }) => bytes + file.size, 0) > maxMegabytes * 1e6) {
    throw new Problem(
      'too_large',
      phrase(
        `所选文件超过 ${maxMegabytes} MB，请选择较小的文件。`,
        `What you chose is over ${maxMegabytes} MB. Choose something smaller.`,
      ),
    )
  }
  return Promise.all(files.map(transfer))
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  // `Uint8Array.from` takes twenty times as long, and Chrome 111 has no `fromBase64`.
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index)
  return bytes
}

export function saveBytes(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

export function saveFile({ name, base64 }: TransferredFile): void {
  saveBytes(name, [bytesOf(base64)])
}
