import { builtInTools, toolsBySubject } from '@main/backend/tools'
import { maxRows, paging } from '@main/backend/tools/kit/lists'
import type { Tool } from '@main/tools/tool'

interface Property {
  readonly type?: string
  readonly enum?: readonly string[]
  readonly maxLength?: number
  readonly default?: unknown
  readonly description?: string
  readonly 'x-label': { readonly zh: string }
}

const introduction = (count: number): string => `# Built-in tools

<!-- Generated from the declarations. To update: npx vitest run test/main/backend/tools/index.test.ts -u -->

Deskhand has ${count} built-in tools, for RuoYi-Vue-Plus 5.x and 6.x alike. Each calls the backend as the signed-in
person, and is offered only if they hold its permission. Every write asks first. To run one with no model:

\`\`\`sh
deskhand call search_user '{"keyword":"admin"}' --demo
\`\`\`

## Arguments and results

- **Ids** are strings of digits. A number is accepted only up to 2^53 - 1, since JSON rounds larger ones.
- **Dates** are ISO 8601. One with no offset is in the backend's time zone, which is a setting of the account.
- **Codes** are words, such as \`enabled\`. The backend's code (\`"0"\`) and the Chinese label are accepted too.
- **Lists** give \`total\` and take \`page\` and \`page_size\` (200 at most). With \`all_rows\` the person's table holds every
  row, while the model still gets one page. Exporting a table to \`.xlsx\` reads every row too. A log or a workflow list
  is counted or exported only up to ${maxRows.toLocaleString('en')} rows.
- **A name that fits several records** gives all of them, with their departments' full paths, and tells the model to ask.
- **Permissions** go by their 5.x names. To change or delete a record, an account also needs that subject's \`:list\` or
  \`:query\`, because the approval shows the live record.

## Limits

- Roles, menus and dictionaries can be read but not edited.
- The backend cannot empty a person's posts, or clear a department's leader.
- Notice content is written as plain text.
- Of workflow forms, only the bundled leave request is shown. Any other task's card says so, and links to the web page
  where its address is known. A step at which the next approver is chosen has to be approved on the web page.
- The backend returns no id for a new notice, so it is read back by author, title and text. After an unknown outcome,
  an identical earlier notice by the same person counts as a match.
- Without \`workflow:instance:query\`, a decision on a task is read back by its outcome and comment, not by the task's id.

## Adding a tool

Declare it with \`backendRead\` or \`backendWrite\` in a file under \`src/main/backend/tools/\`, and list it in \`index.ts\`.
\`notices/delete-notice.ts\` is a short example. A record's fields are described once, as in \`notices/notice.ts\`, and
its table, card, text for the model, preview, read-back and undo follow from that.
`

const code = (text: string): string => `\`${text}\``

function needs({ access }: Tool): string {
  if (!access) return 'Needs no sign-in.'
  const roles = access.roles ? ` and the role ${access.roles.map(code).join(' or ')}` : ''
  return `Needs ${access.permissions?.map(code).join(', ') ?? 'only a sign-in'}${roles}.`
}

function values(name: string, { type, enum: choices, maxLength }: Property): string {
  if (choices) return choices.map(code).join(', ')
  if (type === 'array') return 'list of ids'
  if (name === 'from' || name === 'to') return 'date or time'
  if (type !== 'string') return type ?? ''
  return maxLength ? `text, up to ${maxLength}` : 'id'
}

function section(tool: Tool): string {
  const properties = Object.entries((tool.schema.properties ?? {}) as Record<string, Property>)
  const required = (tool.schema.required ?? []) as string[]
  const rows = properties
    .filter(([name]) => !(name in paging))
    .map(([name, property]) => {
      const fallback = property.default === undefined ? '' : `Default: ${code(String(property.default))}`
      const cells = [
        `${code(name)}${required.includes(name) ? ' (required)' : ''}`,
        property['x-label'].zh,
        values(name, property),
        property.description ?? fallback,
      ]
      return `| ${cells.join(' | ')} |`
    })
  const isPaged = properties.some(([name]) => name in paging)
  return [
    `### ${code(tool.name)} (${tool.title.zh})`,
    tool.description.replace('*:*:*', code('*:*:*')),
    `${tool.effect === 'write' ? 'Write' : 'Read'}${isPaged ? ', paged' : ''}. ${needs(tool)}`,
    ...(rows.length > 0
      ? [['| Argument | Label | Values | Notes |', '|---|---|---|---|', ...rows].join('\n')]
      : []),
  ].join('\n\n')
}

/** The text of docs/tools.md. Each tool's description is the one that a model gets. */
export function toolReference(): string {
  const tools = builtInTools(() => Promise.reject(new Error('The reference calls no tool.')))
  const subjects = Object.entries(toolsBySubject).map(([subject, members]) => {
    const own = tools.filter(({ name }) => members.some((member) => member.name === name))
    return [`## ${subject}`, ...own.map(section)].join('\n\n')
  })
  return `${introduction(tools.length)}\n${subjects.join('\n\n')}\n`
}
