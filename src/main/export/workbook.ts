/// <reference types="electron-vite/node" />
import { once } from 'node:events'
import type { Language } from '@shared/phrase'
import type { Cell, Table } from '@shared/result'
import type { Job, Value } from './workbook-worker'

function valueOf(cell: Cell | undefined, language: Language): Value {
  return typeof cell === 'object' ? cell?.[language] : cell
}

/** An .xlsx file in base64. It is written in a worker thread, since a long table would stop the app for seconds. */
export async function toWorkbook({ columns, rows }: Table, language: Language): Promise<string> {
  const { default: startWorker } = await import('./workbook-worker?nodeWorker')
  const workerData: Job = {
    headings: columns.map(({ label }) => label[language]),
    values: rows.map((row) => columns.map(({ key }) => valueOf(row[key], language))),
  }
  const [base64] = await once(startWorker({ workerData }), 'message')
  return base64 as string
}
