import { useEffect, useEffectEvent, useState } from 'react'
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

/** Takes the files and folders that are dropped anywhere in the window. True while some are held over it. */
export function useFileDrop(take: (files: NamedFile[]) => Promise<void>): boolean {
  const [over, setOver] = useState(false)
  const handle = useEffectEvent((event: DragEvent): void => {
    const data = event.dataTransfer
    if (!data?.types.includes('Files')) return
    event.preventDefault()
    setOver(event.type === 'dragover')
    if (event.type === 'drop') void attempt(async () => take(await droppedFiles(data)))
  })
  useEffect(() => {
    const mounted = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => handle(event), { signal: mounted.signal })
    }
    return () => mounted.abort()
  }, [])
  return over
}
