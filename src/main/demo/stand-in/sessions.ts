import { randomBytes } from 'node:crypto'
import type { Company, Menu, Role, Tenant, User } from '../company/company'
import { superAdminId } from '../company/ids'
import type { Dialect } from './dialect'

export const clientId = 'e5cd7e4891bf95d1d19206ce24a7b32e'
export const tokenLifeSeconds = 604_800
const idleLifeMs = 30 * 60_000

/** Who a token belongs to. Rights are those of the moment of sign-in, whatever has changed since. */
export interface Session {
  token: string
  tenantId: string
  userId: string
  userName: string
  deptId: string | null
  deptName: string | null
  roles: (Role & { permissions: string[] })[]
  permissions: string[]
  isSuperAdmin: boolean
  /** The super administrator or a tenant's: exempt from data scope and masking. */
  isAdmin: boolean
  loginTime: number
  lastUsed: number
}

export function holds({ isSuperAdmin, permissions }: Session, permission: string): boolean {
  return isSuperAdmin || permissions.includes(permission)
}

export function rolesOf(tenant: Tenant, user: User): Role[] {
  return tenant.roles.filter(({ roleId }) => user.roleIds.includes(roleId))
}

export class Sessions {
  private readonly byToken = new Map<string, Session>()

  constructor(private readonly dialect: Dialect) {}

  open(company: Company, tenant: Tenant, user: User): Session {
    const roles = rolesOf(tenant, user).map((role) => ({
      ...role,
      permissions: this.permissionsOf(company.menus, role),
    }))
    const isSuperAdmin = user.userId === superAdminId
    const session: Session = {
      token: newToken(),
      tenantId: tenant.tenantId,
      userId: user.userId,
      userName: user.userName,
      deptId: user.deptId,
      deptName: tenant.depts.find(({ deptId }) => deptId === user.deptId)?.deptName ?? null,
      roles,
      permissions: isSuperAdmin ? ['*:*:*'] : [...new Set(roles.flatMap((role) => role.permissions))],
      isSuperAdmin,
      isAdmin: isSuperAdmin || roles.some(({ roleKey }) => roleKey === 'admin'),
      loginTime: Date.now(),
      lastUsed: Date.now(),
    }
    this.byToken.set(session.token, session)
    return session
  }

  /** Finds a live session, and restarts its idle clock. */
  use(token: string): Session | undefined {
    const session = this.byToken.get(token)
    if (!session || !isLive(session)) return undefined
    session.lastUsed = Date.now()
    return session
  }

  live(): Session[] {
    return [...this.byToken.values()].filter(isLive)
  }

  end(matches: (session: Session) => boolean): void {
    for (const session of this.byToken.values()) if (matches(session)) this.byToken.delete(session.token)
  }

  private permissionsOf(menus: Menu[], role: Role): string[] {
    return menus
      .filter(({ menuId, perms }) => perms && role.menuIds.includes(menuId))
      .map(({ perms }) => this.dialect.name(perms))
  }
}

function isLive({ loginTime, lastUsed }: Session): boolean {
  return Date.now() - loginTime < tokenLifeSeconds * 1000 && Date.now() - lastUsed < idleLifeMs
}

/** Opaque, but shaped like the JWT that the real server hands out. */
function newToken(): string {
  const claims = JSON.stringify({ loginType: 'login', rnStr: randomBytes(16).toString('hex') })
  return [Buffer.from('{"alg":"HS256","typ":"JWT"}'), Buffer.from(claims), randomBytes(32)]
    .map((part) => part.toString('base64url'))
    .join('.')
}
