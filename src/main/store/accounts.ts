import type { SavedAccount } from '../backend/account'
import type { Sql } from './database'

async function select(sql: Sql, clause: string, ...values: string[]): Promise<SavedAccount[]> {
  const rows = await sql.all<{ account: string }>(`SELECT account FROM accounts ${clause}`, ...values)
  return rows.map(({ account }) => JSON.parse(account) as SavedAccount)
}

/** The most recently used first. */
export function listAccounts(sql: Sql): Promise<SavedAccount[]> {
  return select(sql, 'ORDER BY used_at DESC')
}

export async function findAccount(sql: Sql, id: string): Promise<SavedAccount | undefined> {
  return (await select(sql, 'WHERE id = ?', id))[0]
}

export async function currentAccount(sql: Sql): Promise<SavedAccount | undefined> {
  return (await select(sql, 'WHERE is_current'))[0]
}

export async function saveAccount(sql: Sql, account: SavedAccount): Promise<void> {
  await sql.run(
    `INSERT INTO accounts (id, account, used_at) VALUES (?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET account = excluded.account`,
    account.identity.id,
    JSON.stringify(account),
    Date.now(),
  )
}

/** Run it in a transaction. */
export async function makeCurrent(sql: Sql, id: string): Promise<void> {
  await sql.run('UPDATE accounts SET is_current = 0 WHERE is_current')
  await sql.run('UPDATE accounts SET is_current = 1, used_at = ? WHERE id = ?', Date.now(), id)
}

export async function leaveAccount(sql: Sql, id: string): Promise<void> {
  await sql.run('UPDATE accounts SET is_current = 0 WHERE id = ?', id)
}

export async function deleteAccount(sql: Sql, id: string): Promise<void> {
  await sql.run('DELETE FROM accounts WHERE id = ?', id)
}
