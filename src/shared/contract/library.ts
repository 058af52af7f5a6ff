import { z } from 'zod'
import { agentSchema, keySchema, originSchema, packSchema, promptVersionSchema } from '../agent'
import { phraseSchema } from '../phrase'
import { problemSchema } from '../problem'
import { resourceSetSchema } from '../resource'
import { cellSchema } from '../result'
import { skillSchema } from '../skill'
import { toolListingSchema } from '../tool'
import { exportedFileSchema, fileSchema, idSchema, noInput, noOutput, route } from './route'

const kindSchema = z.enum(['agent', 'pack', 'skill'])
const standing = { origin: originSchema, edited: z.boolean() }
export type Standing = z.infer<z.ZodObject<typeof standing>>

const byKey = z.object({ key: keySchema })
/** A new definition never takes the place of one with the same key. */
const isNew = z.boolean().default(false)
const setName = z.string().trim().min(1).max(100)
const arrival = z.object({ kind: z.enum(['pack', 'skill']), files: z.array(fileSchema).min(1).max(2000) })

const reviewSchema = z.object({
  items: z.array(
    z.object({
      kind: kindSchema,
      key: z.string(),
      name: phraseSchema,
      description: phraseSchema,
      /** What a model would be told: an expert's prompt, or a skill's body. */
      instructions: z.string(),
      /** The tools or resources that it switches on. */
      brings: z.array(z.string()),
      change: z.enum(['new', 'replaces', 'same']),
    }),
  ),
  /** What the files ask for and the import does not do. */
  notes: z.array(
    z.object({
      kind: z.enum(['allow_rule', 'skill_tools', 'model', 'mcp', 'script', 'left_out', 'operation']),
      message: phraseSchema,
      details: z.array(z.string()),
    }),
  ),
})
export type Review = z.infer<typeof reviewSchema>

const choiceSchema = z.object({
  resource: z.string(),
  name: phraseSchema,
  description: phraseSchema,
  /** What it adds to each request. Null for an MCP server whose tools are not known yet. */
  tokens: z.number().nullable(),
  /** The resources that are on whenever it is. */
  holds: z.array(z.string()),
  /** Why switching it on would not help. */
  obstacle: problemSchema.nullable(),
})
export type ResourceChoice = z.infer<typeof choiceSchema>

export const pickerSchema = z.enum(['user', 'dept', 'role', 'post'])

export const libraryContract = {
  'library.list': route(
    noInput,
    z.object({
      agents: z.array(agentSchema.extend(standing)),
      packs: z.array(packSchema.extend(standing)),
      skills: z.array(skillSchema.pick({ name: true, description: true }).extend(standing)),
      /** Why a pack that the policy names was left out. */
      problems: z.array(problemSchema),
    }),
  ),
  /** Deletes the person's own definition, or resets one that was shipped or provided. */
  'library.remove': route(byKey.extend({ kind: kindSchema }), noOutput),
  /** Stores nothing. */
  'library.review': route(arrival, reviewSchema),
  /** With `acceptTools`, a skill switches on the tools that it names. No rule changes either way. */
  'library.import': route(arrival.extend({ acceptTools: z.boolean().default(false) }), reviewSchema),

  /** A changed prompt becomes the next version. */
  'agent.save': route(z.object({ agent: agentSchema.omit({ promptVersion: true }), isNew }), noOutput),
  /** Newest first. */
  'agent.prompts': route(byKey, z.array(promptVersionSchema)),
  /** Makes an earlier prompt the next version, so that none is lost. */
  'agent.rollBack': route(byKey.extend({ version: z.int() }), noOutput),
  /** What the entry agent, or an expert, is sent for these resources. It starts no MCP server. */
  'agent.preview': route(
    z.object({ resources: resourceSetSchema, expertKey: keySchema.optional() }),
    z.object({ system: z.string(), systemTokens: z.number(), tools: z.array(toolListingSchema) }),
  ),

  'pack.save': route(z.object({ pack: packSchema, isNew }), noOutput),
  'pack.export': route(byKey, exportedFileSchema),
  'skill.get': route(byKey, skillSchema),
  'skill.save': route(z.object({ skill: skillSchema, isNew }), noOutput),

  /** All that can be switched on. */
  'resource.list': route(noInput, z.array(choiceSchema)),
  /** Those of the resources, or of what their packs hold, that are unknown or were deleted. */
  'resource.unknown': route(z.object({ resources: resourceSetSchema }), z.array(z.string())),
  'resourceSet.default': route(noInput, resourceSetSchema),
  'resourceSet.setDefault': route(z.object({ resources: resourceSetSchema }), noOutput),
  'resourceSet.list': route(noInput, z.array(z.object({ name: z.string(), resources: resourceSetSchema }))),
  'resourceSet.save': route(z.object({ name: setName, resources: resourceSetSchema }), noOutput),
  'resourceSet.remove': route(z.object({ name: setName }), noOutput),

  /** The name of a record that a form already holds. */
  'picker.name': route(z.object({ picker: pickerSchema, id: idSchema }), cellSchema),
  /** Records for a form's picker, read through the gate. */
  'picker.search': route(
    z.object({ picker: pickerSchema, text: z.string().trim().max(50) }),
    z.array(z.object({ id: z.string(), name: cellSchema, details: z.array(cellSchema) })),
  ),
}
