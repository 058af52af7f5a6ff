import type { CallRequest } from '@shared/call'
import type { exportContract } from '@shared/contract/export'
import type { Identity } from '@shared/identity'
import { phrase, type Language } from '@shared/phrase'
import { isProblem } from '@shared/problem'
import type { Table } from '@shared/result'
import type { Routes } from '../dispatch'
import type { OutsideCaller } from '../tools/outside-caller'
import { legalFileName } from './file-name'
import { toWorkbook } from './workbook'

function fileName(name: string, { rows, total }: Table, language: Language): string {
  const part = phrase(`（${total} 条中的 ${rows.length} 条）`, ` (${rows.length} of ${total} rows)`)
  return `${legalFileName(name)}${rows.length < total ? part[language] : ''}.xlsx`
}

export function createExport({ read }: Pick<OutsideCaller, 'read'>): {
  routes: Routes<typeof exportContract>
} {
  async function withEveryRow(
    identity: Identity,
    table: Table,
    call: CallRequest | undefined,
  ): Promise<Table> {
    if (!call || table.rows.length >= table.total) return table
    try {
      const everything = { tool: call.tool, arguments: { ...call.arguments, all_rows: true } }
      const { blocks } = await read(identity, everything, 'export')
      return blocks.find((block) => block.kind === 'table') ?? table
    } catch (error) {
      // The tool has no such argument, or may not run without asking.
      if (isProblem(error, 'bad_arguments') || isProblem(error, 'needs_approval')) return table
      throw error
    }
  }

  return {
    routes: {
      async 'export.table'({ table, language, name, call }, identity) {
        const whole = await withEveryRow(identity, table, call)
        return { name: fileName(name, whole, language), base64: await toWorkbook(whole, language) }
      },
    },
  }
}
