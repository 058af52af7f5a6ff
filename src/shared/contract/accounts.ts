import { z } from 'zod'
import { identitySchema } from '../identity'
import { phraseSchema } from '../phrase'
import { problemSchema } from '../problem'
import { idSchema, noInput, noOutput, route } from './route'

/** The major version of RuoYi-Vue-Plus. */
const generationSchema = z.literal([5, 6])
export type Generation = z.infer<typeof generationSchema>

export const defaultTimeZone = 'Asia/Shanghai'

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

export const timeZoneSchema = z
  .string()
  .max(100)
  .refine(isTimeZone, { error: `Expected a time zone such as ${defaultTimeZone}` })

/** How to reach a backend. What is left out has the stock value. */
export const serverSettingsSchema = z.object({
  address: z.string().max(2000),
  publicKey: z.string().min(1).max(4000).optional(),
  clientId: z
    .string()
    .trim()
    .regex(/^[!-~]{1,200}$/, { error: 'Expected letters and digits' })
    .optional(),
  timeZone: timeZoneSchema.optional(),
})
export type ServerSettings = z.infer<typeof serverSettingsSchema>

const accountSchema = z.object({
  identity: identitySchema,
  server: serverSettingsSchema,
  generation: generationSchema,
  tenantId: z.string().nullable(),
  tenantName: z.string().nullable(),
  userName: z.string(),
  nickName: z.string(),
  deptName: z.string().nullable(),
  /** False once its token has died. It keeps its conversations, and needs a sign-in to go on. */
  signedIn: z.boolean(),
})
export type Account = z.infer<typeof accountSchema>

const serverInfoSchema = z.object({
  /** Where the API was found, which may lie under the address that was typed. */
  address: z.string(),
  generation: generationSchema,
  /** Empty where the server has no tenants, and null where it would not list them just now. */
  tenants: z.array(z.object({ id: z.string(), name: z.string() })).nullable(),
})
export type ServerInfo = z.infer<typeof serverInfoSchema>

/** `image` is a data address. */
const captchaSchema = z.object({ id: z.string(), image: z.string() })
export type Captcha = z.infer<typeof captchaSchema>

const credentialsSchema = z.object({
  tenantId: z.string().trim().min(1).max(100).optional(),
  userName: z.string().trim().min(1).max(100),
  password: z.string().min(1).max(200),
  captcha: z.object({ id: idSchema, answer: z.string().trim().max(100) }).optional(),
})
export type Credentials = z.infer<typeof credentialsSchema>

const demoChoiceSchema = z.object({ key: z.string(), userName: z.string(), title: phraseSchema })
export type DemoChoice = z.infer<typeof demoChoiceSchema>

const accountStateSchema = z.object({
  /** Null for the local identity. */
  current: accountSchema.nullable(),
  /** Why the account that the environment names could not sign in. */
  problem: problemSchema.nullable(),
  saved: z.array(accountSchema),
  /** What the company's policy provides. Where it is `fixed`, no other backend may be used. */
  managed: serverSettingsSchema.extend({ tenantId: z.string().optional(), fixed: z.boolean() }).nullable(),
})
export type AccountState = z.infer<typeof accountStateSchema>

const accountId = z.object({ id: idSchema })

/** Every change is followed by the event `changed: account`. */
export const accountContract = {
  'account.state': route(noInput, accountStateSchema),
  /** Finds the API at or under an address. */
  'account.findServer': route(serverSettingsSchema.pick({ address: true }), serverInfoSchema),
  /** Null where the server asks for none. Each is good for one attempt. */
  'account.captcha': route(serverSettingsSchema.pick({ address: true }), captchaSchema.nullable()),
  'account.signIn': route(credentialsSchema.extend({ server: serverSettingsSchema }), accountSchema),
  'account.demoChoices': route(noInput, z.array(demoChoiceSchema)),
  /** With no key, as the demo company's administrator. */
  'account.enterDemo': route(z.object({ key: idSchema.optional() }), accountSchema),
  'account.switch': route(accountId, noOutput),
  /** Ends its token and leaves the account. It stays in the list, with its conversations. */
  'account.signOut': route(accountId, noOutput),
  /** Signs out and takes it off the list. Its conversations are there again after the next sign-in. */
  'account.forget': route(accountId, noOutput),
  'account.setTimeZone': route(accountId.extend({ timeZone: timeZoneSchema }), noOutput),
  /** The person has just used the window, which keeps their token alive. */
  'account.active': route(noInput, noOutput),
}
