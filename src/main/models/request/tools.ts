import type { SchemaDialect } from '@shared/models/providers'
import { sha256 } from '../../hash'
import { memoizeWith } from '../../memoize'
import type { ToolOffer } from '../model-client'
import { simplifySchema } from './schemas'
import { wireJson } from './wire-json'

/** What every provider takes. */
export const legalName = /^[A-Za-z][\w-]{0,63}$/
const shortDescriptionLength = 1024

/** The name as every provider takes it. The hash keeps apart names that clean to the same text. */
export function wireName(name: string): string {
  if (legalName.test(name)) return name
  const readable = name.replace(/[^\w-]+/g, '_').replace(/^[^A-Za-z]+/, '') || 'tool'
  return `${readable.slice(0, 55)}_${sha256(name).slice(0, 8)}`
}

export function ownName(onWire: string, offers: readonly ToolOffer[]): string {
  return offers.find((offer) => wireName(offer.name) === onWire)?.name ?? onWire
}

export interface ToolStyle {
  readonly api: 'chat' | 'responses'
  readonly dialect: SchemaDialect
  readonly shortDescriptions: boolean
}

const serialised = memoizeWith((offer: ToolOffer, { api, dialect, shortDescriptions }: ToolStyle): string => {
  const definition = {
    name: wireName(offer.name),
    description: offer.description.slice(0, shortDescriptions ? shortDescriptionLength : undefined),
    parameters: simplifySchema(offer.parameters, dialect),
  }
  // The Responses API is strict unless told otherwise, and would make every parameter required.
  return wireJson(
    api === 'chat'
      ? { type: 'function', function: definition }
      : { type: 'function', ...definition, strict: false },
  )
})

/** Each tool is simplified and serialised once, however many steps offer it. */
export const toolsJson = memoizeWith(
  (offers: readonly ToolOffer[], style: ToolStyle): string =>
    `[${offers.map((offer) => serialised(offer, style)).join(',')}]`,
)
