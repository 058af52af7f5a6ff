import { describe, expect, it } from 'vitest'
import { demoAccounts } from '@main/demo/company/accounts'
import { seedCompany } from '@main/demo/company/seed'
import { memoryStorage } from '../../../support/memory-storage'

describe('the seed', () => {
  const company = seedCompany()
  const [main, other] = company.tenants

  it('is plain JSON, and the same every time', () => {
    expect(JSON.parse(JSON.stringify(seedCompany()))).toEqual(company)
  })

  it('has two tenants, 30 departments and 300 people', () => {
    expect([main.tenantId, other.tenantId]).toEqual(['000000', '100001'])
    expect([main.depts.length, main.users.length]).toEqual([30, 300])
    expect(main.depts.filter(({ deptName }) => deptName === '市场部门')).toHaveLength(2)
  })

  it.each([0, 10, 5000])('gives %i people distinct names, phones and ids', (people) => {
    const { users } = seedCompany({ people }).tenants[0]
    expect(users).toHaveLength(Math.max(people, 3))
    for (const field of ['userId', 'userName', 'phonenumber', 'email']) {
      expect(new Set(users.map((user) => user[field])).size).toBe(users.length)
    }
  })

  it('holds no password, and only example addresses', () => {
    const text = JSON.stringify(company)
    for (const { password } of demoAccounts) expect(text).not.toContain(password)
    expect(new Set(text.match(/@[\w.]+/g))).toEqual(new Set(['@example.com']))
  })

  it('leaves three requests waiting for the administrator', () => {
    expect(main.leaves.filter(({ task }) => task?.assigneeIds.includes('1'))).toHaveLength(3)
  })
})

describe('storage in memory', () => {
  it('discards a change that throws', async () => {
    const storage = memoryStorage()
    const failing = storage.update((company) => {
      company.tenants = []
      throw new Error('refused')
    })
    await expect(failing).rejects.toThrow('refused')
    expect((await storage.read()).tenants).toHaveLength(2)
  })
})
