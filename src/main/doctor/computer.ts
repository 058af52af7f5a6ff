import { stat } from 'node:fs/promises'
import { readDamage } from '../backup/damage'
import type { Secrets } from '../secrets/secrets'
import { isWhole, withConnection } from '../store/backup-check'
import { databasePath } from '../store/open'
import { damaged } from '../store/store-problem'
import { finding, type Finding } from './finding'

export async function checkDatabase(dataFolder: string): Promise<Finding> {
  const path = databasePath(dataFolder)
  if (!(await withConnection(path, isWhole))) throw damaged(path)
  const damage = await readDamage(dataFolder)
  if (damage) return { status: 'warning', detail: damage.notice }
  const megabytes = ((await stat(path)).size / 1e6).toFixed(1)
  return finding(
    'ok',
    `${path}（${megabytes} MB）通过了完整性检查。`,
    `${path} (${megabytes} MB) passed its integrity check.`,
  )
}

export async function checkKeychain(secrets: Secrets): Promise<Finding> {
  return (await secrets.storage()) === 'keychain'
    ? finding(
        'ok',
        '密钥和登录令牌保存在系统钥匙串之下。',
        'Keys and tokens are kept under the system keychain.',
      )
    : finding(
        'warning',
        '没有可用的钥匙串，密钥和登录只保留到 Deskhand 退出。请解锁钥匙串；在 Linux 上请安装 gnome-keyring。',
        'There is no keychain, so keys and sign-ins last only until Deskhand quits. Unlock it, or on Linux install gnome-keyring.',
      )
}
