import { useState, type DragEvent } from 'react'
import { isClutter } from '@shared/document'
import type { NamedFile } from './files'
import { attempt } from './toast'

const promised = <Value>(
  start: (resolve: (value: Value) => void, reject: (error: Error) => void) => void,
): Promise<Value> => new Promise(start)

async function filesUnder(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await promised<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))
    return [{ name: entry.fullPath.slice(1), file }]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const files: NamedFile[] = []
  // A reader gives a hundred entries at a time.
  for (;;) {
    const entries = await promised<FileSystemEntry[]>((...settle) => reader.readEntries(...settle))
    if (entries.length === 0) return files
    for (const child of entries) if (!isClutter(child.name)) files.push(...(await filesUnder(child)))
  }
}

/** The items can be read only while the event lasts. */
async function droppedFiles({ items }: DataTransfer): Promise<NamedFile[]> {
  const lists = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    if (entry?.isDirectory) return filesUnder(entry)
    return Promise.resolve(file ? [{ name: file.name, file }] : [])
  })
  return (await Promise.all(lists)).flat()
}

interface FileDrop {
  /** Files are being held over the element. */
  over: boolean
  handlers: Record<'onDragOver' | 'onDragLeave' | 'onDrop', (event: DragEvent) => void>
}

/** Makes an element take dropped files and folders. */
export function useFileDrop(take: (files: NamedFile[]) => Promise<void>): FileDrop {
  const [over, setOver] = useState(false)
  const forFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    handle(event)
  }
  return {
    over,
    handlers: {
      onDragOver: forFiles(() => setOver(true)),
      onDragLeave: forFiles(() => setOver(false)),
      onDrop: forFiles(({ dataTransfer }) => {
        setOver(false)
        void attempt(async () => take(await droppedFiles(dataTransfer)))
      }),
    },
  }
}
