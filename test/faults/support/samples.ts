export const pack = {
  format: 'deskhand-pack/1',
  key: 'sales',
  name: { zh: '销售', en: 'Sales' },
  description: 'Customers and quotes',
  resources: ['expert:seller', 'skill:quoting', 'tool:search_user', 'mcp:crm'],
  starters: ['Which quotes expire this week?'],
  experts: [
    { key: 'seller', name: 'Seller', description: 'Quotes.', prompt: 'You quote.', tools: ['search_*'] },
  ],
  skills: [{ name: 'quoting', description: 'When a quote is needed.', body: 'Check the price list.' }],
  mcpServers: { crm: { command: 'crm-server', args: ['--stdio'] } },
}

export const skill = `---
name: leave-rules
description: "When someone asks: how much leave?"
allowed-tools: [search_my_requests, Bash(git add:*)]
---

Compare it with their requests.
`

/** Only ever previewed or saved, and never started. */
export const clientFile = {
  inputs: [{ id: 'key', description: 'The key', password: true }],
  mcpServers: {
    notes: {
      command: 'notes-server',
      args: ['--token', '${input:key}'],
      env: { DIR: '${env:DIR:-.}' },
      timeout: 30,
    },
    crm: { type: 'http', url: 'https://crm.invalid/mcp?a=b', headers: { 'X-Team': 'sales' }, disabled: true },
  },
}

export const flow = {
  key: 'sample',
  name: 'Sample',
  start: 'count',
  nodes: {
    count: {
      type: 'rule',
      set: { size: '1 + 2' },
      next: [{ to: 'tell', when: 'count.size > 2' }, { to: 'end' }],
    },
    tell: { type: 'tool', tool: 'search_user', arguments: { keyword: '{{ input }}' }, next: 'end' },
    end: { type: 'end', message: 'Finished {{ count.size }}.' },
  },
}

export const cases = {
  cases: [
    {
      name: 'transfer',
      ask: '把韩磊调到品牌组',
      expect: {
        never: ['delete_*'],
        changes: [{ record: 'user', before: { user_name: 'hanlei' }, after: { dept: '*' } }],
      },
    },
  ],
}

export const policy = {
  deniedTools: ['delete_*'],
  maskedFields: ['email'],
  dailyTokenQuota: 1000,
  packs: ['a.json'],
}
