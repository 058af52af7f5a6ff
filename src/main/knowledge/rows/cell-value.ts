import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Picker } from '@shared/tool'
import type { FindId } from './find-id'

/** The part of an argument's JSON Schema that says how a cell is read. */
export interface Property {
  readonly type?: string
  readonly items?: Property
  readonly enum?: readonly unknown[]
  readonly 'x-picker'?: Picker
}

const listSeparator = /\s*[,，、;；\n]\s*/
const idHeader = /(?:^|[^a-z])ids?$|编号/i
/** How Excel writes a number that was too long for it. */
const rounded = /^\d(?:\.\d+)?e\+\d{2}$/i
const booleans = new Map(
  Object.entries({ true: true, yes: true, 是: true, false: false, no: false, 否: false }),
)

/** A cell stays text unless the argument is of another type. What fits no type is left for the gate to refuse. */
export async function cellValue(
  cell: string,
  header: string,
  property: Property,
  findId: FindId,
): Promise<unknown> {
  const { type, items, 'x-picker': picker } = property
  if (type === 'array') {
    const parts = cell.split(listSeparator).filter(Boolean)
    return Promise.all(parts.map((part) => cellValue(part, header, { 'x-picker': picker, ...items }, findId)))
  }
  if (type === 'integer' || type === 'number')
    return /^-?\d{1,15}(?:\.\d+)?$/.test(cell) ? Number(cell) : cell
  if (type === 'boolean') return booleans.get(cell.toLowerCase()) ?? cell
  if (rounded.test(cell)) {
    throw new Problem(
      'bad_arguments',
      phrase(
        `“${header}”被 Excel 改写成了 ${cell}，末尾的数字已丢失。请把该列设为文本后重新填写。`,
        `Excel has turned “${header}” into ${cell}, and its last digits are lost. Format the column as text and enter it again.`,
      ),
    )
  }
  if (picker) return idHeader.test(header) && /^\d+$/.test(cell) ? cell : findId(picker, cell)
  return property.enum?.find((choice) => String(choice).toLowerCase() === cell.toLowerCase()) ?? cell
}
