import { innerTools } from '@shared/agent'
import type { Arguments, Call } from '@shared/call'
import type { Phrase } from '@shared/phrase'
import { fieldsOf } from '../commands/fields'
import { useText } from '../i18n'
import { useTool } from './use-tool'

/** A call's arguments with the names that its form shows, in place of the codes that a model writes. */
export function useNamedArguments({ tool, arguments: given }: Call): {
  values: Arguments
  labelOf: (name: string) => Phrase | undefined
} {
  const text = useText()
  const fields = fieldsOf(useTool(tool).data?.schema ?? {})
  const rowTool = useTool(tool === innerTools.forEachRow ? String(given.tool) : '').data

  const values = { ...given, ...(rowTool && { tool: text(rowTool.title) }) } as Arguments
  for (const { name, control } of fields) {
    const choice = control.kind === 'choice' && control.choices.find(({ value }) => value === given[name])
    if (choice) values[name] = text(choice.label)
  }
  return { values, labelOf: (name) => fields.find((field) => field.name === name)?.label }
}
