import { z } from 'zod'

const fieldName = z
  .string()
  .regex(/^[A-Za-z]\w{0,63}$/, { error: 'Expected letters, digits and underscores' })
const label = z.string().max(500)

const operationArgumentSchema = z.strictObject({
  name: fieldName,
  label,
  place: z.enum(['path', 'query', 'body']),
  /** An `id` is a 64-bit number, which travels as text so that no digit is lost. */
  type: z.enum(['text', 'id', 'integer', 'number', 'boolean', 'dateTime', 'object']),
  list: z.boolean(),
  required: z.boolean(),
  choices: z.array(z.string().max(200)).min(1).max(200).optional(),
  /** Values with which a path would become another operation's. */
  excluded: z.array(z.string().max(200)).max(200).optional(),
})
export type OperationArgument = z.infer<typeof operationArgumentSchema>

export const toolNameSchema = z
  .string()
  .max(64)
  .regex(/^[a-z][a-z0-9]*(_[a-z0-9]+)*$/, {
    error: 'Expected lower-case letters, digits and single underscores',
  })

const operationPathSchema = z
  .string()
  .max(300)
  .regex(/^\/[\w-]+(\/([\w-]+(\.[\w-]+)*|\{\w+\}))*$/, {
    error: 'Expected a plain path, such as /crm/customer/{id}',
  })

/** The arguments that a paged list takes besides its own. */
const pagingArguments = ['pageNum', 'pageSize']

const definitionSchema = z.strictObject({
  name: toolNameSchema,
  title: z.string().trim().min(1).max(100),
  /** For the model: when to use it. */
  description: z.string().trim().min(1).max(2000),
  method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']),
  path: operationPathSchema,
  effect: z.enum(['read', 'write']),
  arguments: z.array(operationArgumentSchema).max(200),
  paged: z.boolean(),
  permissions: z.array(z.string().max(200)).max(20),
  /** What the fields of its records are called. */
  labels: z.record(fieldName, label),
})

function hasPathArguments({ path, arguments: all }: z.infer<typeof definitionSchema>): boolean {
  const declared = all.filter(({ place }) => place === 'path')
  const wanted: string[] = path.match(/\{\w+\}/g) ?? []
  return (
    declared.length === wanted.length &&
    declared.every(
      ({ name, required, type }) => required && type !== 'object' && wanted.includes(`{${name}}`),
    )
  )
}

/** One endpoint of a company's own module, as a person reviewed it. */
export const operationSchema = definitionSchema
  .refine(({ method, effect }) => effect === 'write' || method === 'GET', {
    path: ['effect'],
    error: 'Only a GET can be a read',
  })
  .refine(hasPathArguments, {
    path: ['arguments'],
    error: 'Expected one required argument for each {name} in the path',
  })
  .refine(
    (operation) => {
      const names = [
        ...operation.arguments.map(({ name }) => name),
        ...(operation.paged ? pagingArguments : []),
      ]
      return new Set(names).size === names.length
    },
    { path: ['arguments'], error: 'Expected each name once' },
  )
export type Operation = z.infer<typeof operationSchema>

/** `backend` is a hash that tells which backend it suits, without giving its address away. */
export const packedOperationSchema = z.strictObject({
  backend: z.string().max(64),
  operation: operationSchema,
})
export type PackedOperation = z.infer<typeof packedOperationSchema>
