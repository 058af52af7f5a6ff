import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { loadPolicy, systemPolicyPath } from '@main/policy/load'
import { narrow } from '@main/policy/narrow'
import { covers, noPolicy, policySchema } from '@main/policy/policy'
import { policyRoutes } from '@main/policy/routes'
import { isAllowed } from '@main/models/line-up'
import { temporaryFolder } from '../../support/app'
import { policyFile } from './support'

const both = (system, further) => loadPolicy({ DESKHAND_POLICY: policyFile(further) }, policyFile(system))
const failure = (content) => loadPolicy({}, policyFile(content)).catch(({ message }) => message)

describe('reading', () => {
  test('each system has its place, and with no file there is no policy', async () => {
    expect(['win32', 'darwin', 'linux'].map(systemPolicyPath)).toEqual([
      'C:\\ProgramData\\Deskhand\\policy.json',
      '/Library/Application Support/Deskhand/policy.json',
      '/etc/deskhand/policy.json',
    ])
    expect((await loadPolicy({}, join(temporaryFolder(), 'none.json'))).policy).toEqual(noPolicy)
  })

  const text =
    '{\r\n  // 由 IT 维护\r\n  "deniedTools": ["delete_*"],\r\n  "packs": ["场景包/人事.json"],\r\n}\r\n'
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s with CRLF and comments, and packs lie beside the file', async (_name, bytes) => {
    const path = policyFile(bytes)
    expect((await loadPolicy({}, path)).policy).toMatchObject({
      deniedTools: ['delete_*'],
      packs: [join(dirname(path), '场景包/人事.json')],
    })
  })

  test.each([
    ['{"denyTools": []}', /Unrecognized key: "denyTools"/],
    ['{"backend": {"url": "https://oa.example.com", "tenant": "1"}}', /backend: Unrecognized key: "tenant"/],
    ['{"__proto__": {}}', /Unrecognized key: "__proto__"/],
    ['{"deniedTools": "delete_*"}', /deniedTools: .*expected array/],
    ['{\n"deniedTools": ["a"],\n"deniedTools": []}', /line 3 repeats the key deniedTools/],
    ['{\n"packs": ["C:\\packs"]}', /line 2 is not valid JSON \(InvalidEscapeCharacter\)/],
    ['{"maskedFields": ["remark, gender"]}', /maskedFields.0: Invalid string/],
    [Buffer.from('{"packs": ["\xb9\xa4\xbe\xdf.json"]}', 'latin1'), /not saved as UTF-8/],
    ['', /line 1 is not valid JSON/],
    [' '.repeat(1_000_001), /over 1 MB/],
  ])('refuses bad file %#, and names the file and the cause', async (content, cause) => {
    const message = await failure(content)
    expect(message).toMatch(cause)
    expect(message).toContain('policy.json')
  })

  test('a file that cannot be read, or that is named and missing, is not taken for no policy', async () => {
    const path = join(temporaryFolder(), 'policy.json')
    await expect(loadPolicy({ DESKHAND_POLICY: path }, path)).rejects.toThrow('there is no such file')
    mkdirSync(path)
    await expect(loadPolicy({}, path)).rejects.toThrow('cannot be read')
    writeFileSync(`${path}.bin`, Buffer.from([0, 159, 146, 150, 0, 0]))
    await expect(loadPolicy({}, `${path}.bin`)).rejects.toMatchObject({ code: 'bad_policy' })
  })
})

describe('DESKHAND_POLICY', () => {
  const system = {
    backend: { url: 'https://oa.example.com', tenantId: '000000' },
    allowedModelEndpoints: ['https://llm.example.com/v1'],
    allowedMcpServers: ['npx files'],
    deniedTools: ['delete_*'],
    maskedFields: ['remark'],
    dailyTokenQuota: 1000,
    keepAlive: false,
  }

  test('widens nothing, and the overview says which keys were overruled', async () => {
    const further = {
      backend: { url: 'https://other.example.com', fixed: false },
      model: { baseUrl: 'https://other.example.com/v1', name: 'm' },
      allowedModelEndpoints: ['https://llm.example.com', 'https://other.example.com'],
      allowedMcpServers: ['npx files', 'npx other'],
      trustedMcpServers: ['npx files'],
      dailyTokenQuota: 2000,
      keepAlive: true,
    }
    const loaded = await both(system, { ...further, deniedTools: [], maskedFields: [] })
    expect(loaded.policy).toEqual(policySchema.parse(system))
    expect((await policyRoutes(loaded)['policy.overview']()).overruled).toEqual(Object.keys(further))
  })

  test('cannot unfix the backend or change its tenant, and may provide its key', async () => {
    const backend = { url: system.backend.url, fixed: false, tenantId: '9', publicKey: 'key' }
    expect((await both(system, { backend })).policy.backend).toEqual({
      ...system.backend,
      fixed: true,
      publicKey: 'key',
    })
  })

  test('may provide a model within the list, but never as the company’s own', async () => {
    const model = { baseUrl: 'https://llm.example.com/v1/team', name: 'm', companyOwned: true }
    expect((await both(system, { model })).policy.model).toEqual({ ...model, companyOwned: false })
  })

  test('narrows each key', async () => {
    const further = {
      allowedModelEndpoints: ['https://llm.example.com/v1/team'],
      allowedMcpServers: [],
      trustedMcpServers: [],
      deniedTools: ['create_*'],
      maskedFields: ['gender'],
      dailyTokenQuota: 0,
    }
    const { policy } = await both({ ...system, trustedMcpServers: ['npx files'] }, further)
    expect(policy).toMatchObject({
      ...further,
      deniedTools: ['delete_*', 'create_*'],
      maskedFields: ['remark', 'gender'],
    })
  })

  test('whatever the two files say, no endpoint or server is gained', () => {
    const addresses = [
      'https://a.example.com',
      'https://a.example.com/v1',
      'https://a.example.com/v10',
      'https://b.example.com',
    ]
    const list = fc.subarray(addresses)
    const written = fc.record(
      {
        model: fc.record({
          baseUrl: fc.constantFrom(...addresses),
          name: fc.constant('m'),
          companyOwned: fc.boolean(),
        }),
        allowedModelEndpoints: list,
        allowedMcpServers: list,
        trustedMcpServers: list,
      },
      { requiredKeys: [] },
    )
    const permits = (policy, address) => [
      isAllowed(policy, address),
      covers(policy.allowedMcpServers, new URL(address)),
      covers(policy.trustedMcpServers, new URL(address)),
      policy.model?.baseUrl === address && policy.model.companyOwned,
    ]
    const property = fc.property(written, written, fc.constantFrom(...addresses), (one, other, address) => {
      const set = policySchema.parse(one)
      const narrowed = narrow(set, { policy: policySchema.parse(other), keys: Object.keys(other) })
      const before = permits(set, address)
      expect(permits(narrowed, address).filter((permitted, at) => permitted && !before[at])).toEqual([])
    })
    fc.assert(property, { seed: 5, numRuns: 1000 })
  })
})
