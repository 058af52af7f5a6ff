import { z } from 'zod'
import { innerTools } from '@shared/agent'
import { argumentsSchema, type Arguments } from '@shared/call'
import { phrase } from '@shared/phrase'
import { argument, defineRead, parseArguments, type ArgumentsOf } from '../../tools/define-tool'
import type { Tool } from '../../tools/tool'

export const maxRows = 200

const rowNumber = z.int().min(1)
const shape = {
  attachment: argument(z.string(), phrase('附件', 'Attachment'), { description: 'Its name' }),
  sheet: argument(z.string().optional(), phrase('工作表', 'Sheet'), {
    description: 'Needed if it has several',
  }),
  tool: argument(z.string(), phrase('工具', 'Tool')),
  columns: argument(z.record(z.string(), z.string().trim().min(1)), phrase('列', 'Columns'), {
    description:
      'Argument name → column header, such as {"nick_name": "姓名", "dept_id": "部门"}. Names of departments, roles, posts and users are turned into ids for you.',
  }).refine((columns) => Object.keys(columns).length > 0, { error: 'Name at least one column' }),
  defaults: argument(argumentsSchema.default({}), phrase('默认值', 'Defaults'), {
    description: 'Arguments for every row that has no value for them',
  }),
  overrides: argument(
    z.record(z.string().regex(/^\d+$/), argumentsSchema).default({}),
    phrase('个别行', 'Single rows'),
    {
      description:
        'Row number → arguments that the sheet lacks or has wrong, such as {"7": {"dept_id": "103"}}',
    },
  ),
  rows: argument(z.array(rowNumber).min(1).optional(), phrase('只处理这些行', 'Only these rows'), {
    description: 'Only these row numbers, as when trying failed rows again',
  }),
  from_row: argument(rowNumber.optional(), phrase('起始行', 'From row')),
  to_row: argument(rowNumber.optional(), phrase('结束行', 'To row')),
}

export type Mapping = ArgumentsOf<typeof shape>

export const mappingOf = (args: Arguments): Mapping => parseArguments(z.strictObject(shape), args)

/** It does nothing itself: a step replaces it with calls, which are what the gate runs. */
export const forEachRow: Tool = defineRead({
  name: innerTools.forEachRow,
  title: phrase('逐行读取表格', 'Read a spreadsheet’s rows'),
  description: `Calls one of your tools once for each row of an attached spreadsheet, up to ${maxRows} rows. Always use it for such rows: never retype them, and do not hand them to an expert. The person approves the calls as one batch, and a bad row fails alone.`,
  arguments: shape,
  run: async () => ({ text: '', blocks: [] }),
})
