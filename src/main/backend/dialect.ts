import type { Generation } from '@shared/contract/accounts'

/** From a 5.x name, which is the one that tools use, to the server's own. */
type Names = Readonly<Record<string, string>>

export interface Dialect {
  /** The key that requests are encrypted with, until a company replaces it. */
  readonly stockPublicKey: string
  readonly superAdminId: string
  readonly pushPath: string
  /** The beginnings of paths. */
  readonly paths: Names
  /** The beginnings of permissions. */
  readonly permissions: Names
  /** Fields, by the path under which they are renamed. A company's own modules keep their names. */
  readonly fields: Readonly<Record<string, Names>>
}

const userFields: Names = { phonenumber: 'phoneNumber', sex: 'gender' }

export const dialects: Readonly<Record<Generation, Dialect>> = {
  5: {
    stockPublicKey:
      'MFwwDQYJKoZIhvcNAQEBBQADSwAwSAJBAKoR8mX0rGKLqzcWmOzbfj64K8ZIgOdHnzkXSOVOZbFu/TJhZ7rFAN+eaGkl3C4buccQd/EjEsj9ir7ijT7h96MCAwEAAQ==',
    superAdminId: '1',
    pushPath: '/resource/sse',
    paths: {},
    permissions: {},
    fields: {},
  },
  6: {
    stockPublicKey:
      'MIGfMA0GCSqGSIb3DQEBAQUAA4GNADCBiQKBgQDvEDuRIOM3oZPWj9Ukoc5pQklR4PFH6/clnjeFqjDLIgDyQvjxhgqAZQA+E9eD6qu6FsXPmK8djcL+nh3cFHz4pX473jDvO3Sve+8yL3VRQ0n2pRgQ2a01MJsy+WwTZCBYWf0VnLRIvANUoWQgy9vz94q7Va44dg7A1/3ICf+xAwIDAQAB',
    superAdminId: '1761100000000000001',
    pushPath: '/resource/message',
    paths: {
      '/monitor/logininfor': '/monitor/loginInfo',
      '/system/dict/data/type/sys_user_sex': '/system/dict/data/type/sys_user_gender',
    },
    permissions: { 'monitor:logininfor:': 'monitor:logininfo:' },
    fields: {
      '/system/user': userFields,
      '/system/role/authUser': userFields,
      '/workflow/task': { approveName: 'approverName' },
      '/workflow/instance': { approveName: 'approverName' },
    },
  },
}

function isUnder(path: string, prefix: string): boolean {
  return path === prefix || path.startsWith(`${prefix}/`)
}

function renameFields(value: unknown, names: ReadonlyMap<string, string>): unknown {
  if (names.size === 0 || typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => renameFields(item, names))
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [names.get(key) ?? key, renameFields(item, names)]),
  )
}

interface Translation {
  readonly path: string
  toServer<Value>(value: Value): Value
  fromServer(value: unknown): unknown
}

/** How one endpoint is spoken to in a dialect. */
export function translate(dialect: Dialect, path: string): Translation {
  const moved = Object.entries(dialect.paths).find(([prefix]) => isUnder(path, prefix))
  const renamed = Object.entries(dialect.fields).flatMap(([prefix, names]) =>
    isUnder(path, prefix) ? Object.entries(names) : [],
  )
  return {
    path: moved ? path.replace(...moved) : path,
    toServer: <Value>(value: Value) => renameFields(value, new Map(renamed)) as Value,
    fromServer: (value) => renameFields(value, new Map(renamed.map(([ours, theirs]) => [theirs, ours]))),
  }
}

export function permissionFromServer(dialect: Dialect, permission: string): string {
  const renamed = Object.entries(dialect.permissions).find(([, theirs]) => permission.startsWith(theirs))
  return renamed ? permission.replace(renamed[1], renamed[0]) : permission
}
