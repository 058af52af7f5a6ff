import type { Phrase } from '@shared/phrase'
import type { Cell } from '@shared/result'
import { labels } from './arguments'
import { statuses, type Codes } from './codes'
import { toIso } from './dates'

/** Another record, as far as the account may know it. */
export interface Reference {
  readonly id: string
  readonly name: string
}

/** One field of a record, described once for tables, cards, the model and previews. */
export interface Field<Property extends string = string> {
  /** Where the backend's record holds it. */
  readonly property: Property
  readonly label: Phrase
  /** For the model and for exports, and not shown. */
  readonly internal?: boolean
  /** Left out of lists. */
  readonly detail?: boolean
  /** It changes by itself, so a preview that held it would seem out of date. */
  readonly volatile?: boolean
  readonly format?: 'html'
  /** A stored value, for the person. */
  show(value: never): Cell
  /** A stored value, for the model and as an argument. */
  tell(value: never, timeZone: string): unknown
  /** An argument, as it is stored. */
  store(value: never): unknown
}

type Traits = Partial<Omit<Field, 'property' | 'label'>>

const same = <Value>(value: Value): Value => value

export function plain<P extends string>(property: P, label: Phrase, traits?: Traits): Field<P> {
  return { property, label, show: same, tell: same, store: same, ...traits }
}

export function identifier<P extends string>(property: P, label = labels.id, traits?: Traits): Field<P> {
  return plain(property, label, { internal: true, ...traits })
}

export function coded<P extends string>(property: P, label: Phrase, codes: Codes, traits?: Traits): Field<P> {
  return plain(property, label, { show: codes.label, tell: codes.word, store: codes.code, ...traits })
}

export function time<P extends string>(property: P, label: Phrase, traits?: Traits): Field<P> {
  return plain(property, label, { tell: toIso, ...traits })
}

export function references<P extends string>(property: P, label: Phrase): Field<P> {
  return plain(property, label, { detail: true, show: (all: Reference[]) => names(all) })
}

function names(all: readonly Pick<Reference, 'name'>[]): string {
  return all.map(({ name }) => name).join(', ')
}

export const statusField = coded('status', labels.status, statuses)
export const remarkField = plain('remark', labels.remark, { detail: true })
export const createdField = time('createTime', labels.created, { detail: true })
