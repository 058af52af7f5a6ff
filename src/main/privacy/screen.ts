import type { Arguments } from '@shared/call'
import { phrase } from '@shared/phrase'
import { Problem, problemData } from '@shared/problem'
import type { ToolResult } from '@shared/result'
import type { Database } from '../store/database'
import { addContacts } from '../store/placeholders'
import type { BoundCall, Tool, ToolContext } from '../tools/tool'
import { contactsIn } from './contacts'
import { withheldText, type Mask } from './masked-fields'
import { placeholder } from './restore'

/** A placeholder that the model made up has no real value, and a withheld one has none that the model knows. */
function refuseMissingValues(args: Arguments): void {
  const json = JSON.stringify(args)
  const found = json.includes(withheldText) ? withheldText : json.match(placeholder)?.[0]
  if (!found) return
  throw new Problem(
    'bad_arguments',
    phrase(
      `${found} 只是占位符，不能写入后台。请填写真实的值，或去掉它。`,
      `${found} stands for no known value, so it cannot be written. Look the value up, ask for it, or leave it out.`,
    ),
  )
}

/**
 * Stands around a backend tool, where what it answers is still whole: masked fields leave the model's text, and
 * contacts are noted for their placeholders. Refusals, undos and records read back come from the backend too.
 */
export function screener(db: Database, mask: Mask): (tool: Tool) => Tool {
  async function note({ identity }: ToolContext, text: string): Promise<void> {
    const contacts = contactsIn(text)
    if (contacts.length > 0) await addContacts(db, identity, contacts)
  }

  function noteRefusal(context: ToolContext): (error: unknown) => Promise<never> {
    return async (error) => {
      await note(context, problemData(error).message.en)
      throw error
    }
  }

  async function screened(context: ToolContext, result: ToolResult): Promise<ToolResult> {
    await note(context, result.text)
    return { ...result, text: mask(result.text) }
  }

  function screenCall(bound: BoundCall): BoundCall {
    const readBack = bound.readBack?.bind(bound)
    return {
      async prepare(context) {
        const plan = await bound.prepare(context).catch(noteRefusal(context))
        if (plan.undo) await note(context, JSON.stringify(plan.undo))
        return {
          get preview() {
            return plan.preview
          },
          undo: plan.undo,
          run: async () => screened(context, await plan.run().catch(noteRefusal(context))),
        }
      },
      readBack:
        readBack &&
        (async (context) => {
          const found = await readBack(context)
          return { ...found, result: await screened(context, found.result) }
        }),
    }
  }

  // The same tool gives the same object, because what is derived from a tool is kept by its identity.
  const made = new WeakMap<Tool, Tool>()
  return (tool) => {
    const known = made.get(tool)
    if (known) return known
    // Inherits, so that what the tool computes on first use, such as its schema, stays uncomputed.
    const bind: Tool['bind'] = async (args) => {
      if (tool.effect === 'write') refuseMissingValues(args)
      return screenCall(await tool.bind(args))
    }
    const screenedTool = Object.create(tool, { bind: { value: bind } }) as Tool
    made.set(tool, screenedTool)
    return screenedTool
  }
}
