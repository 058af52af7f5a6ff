export type Generation = 5 | 6

/** In 6.x a seed row's id is its 5.x id under a prefix for its table. */
const seedPrefixes = {
  dept: '17610',
  user: '17611',
  role: '17613',
  menu: '17614',
  dict: '17615',
  entry: '17616',
}
export type Table = keyof typeof seedPrefixes

export type WireId = string | number

/** What differs on the wire between the two generations of the backend. */
export class Dialect {
  readonly hasTenants: boolean
  readonly phoneField: string
  readonly sexField: string

  constructor(readonly generation: Generation) {
    this.hasTenants = generation === 5
    this.phoneField = generation === 5 ? 'phonenumber' : 'phoneNumber'
    this.sexField = generation === 5 ? 'sex' : 'gender'
  }

  /** An id as the server writes it: a number while that is exact, and otherwise a string. */
  id(table: Table, id: string): WireId
  id(table: Table, id: string | null): WireId | null
  id(table: Table, id: string | null): WireId | null {
    if (id === null || !Number.isSafeInteger(Number(id))) return id
    return this.generation === 5 || id === '0' ? Number(id) : seedPrefixes[table] + id.padStart(14, '0')
  }

  storedId(wireId: string): string {
    return this.generation === 5 ? wireId : wireId.replace(/^1761\d0{9,13}(?=\d{1,5}$)/, '')
  }

  /** A permission string or a dictionary type, as this generation spells it. */
  name(name: string): string {
    if (this.generation === 5) return name
    return name.replace('logininfor', 'logininfo').replace('sys_user_sex', 'sys_user_gender')
  }

  /** To be spread into a record that names its tenant. */
  tenantField(tenantId: string): { tenantId?: string } {
    return this.hasTenants ? { tenantId } : {}
  }
}
