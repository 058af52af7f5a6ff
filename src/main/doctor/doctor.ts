import type { Check, doctorContract } from '@shared/contract/doctor'
import { phrase, type Phrase } from '@shared/phrase'
import { problemData } from '@shared/problem'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import type { FailureLog } from '../log/failure-log'
import { preferencesIn } from '../settings/preferences'
import { withoutSecrets } from '../tools/redaction'
import { checkDatabase, checkKeychain } from './computer'
import { finding, type Finding } from './finding'
import { checkProxy } from './proxy'
import { reportOf } from './report'
import { checkBackend, checkModel, checkServer, type Services } from './services'

const waitSeconds = 60
const failuresReported = 50

const noAnswer = finding(
  'failed',
  `${waitSeconds} 秒内没有回应。请检查它的地址和网络。`,
  `No answer came in ${waitSeconds} seconds. Check its address and the network.`,
)

/** A check that throws or hangs is a finding too, and holds up no other. */
function check(id: string, title: Phrase, examine: () => Promise<Finding>): Promise<Check> {
  let timer: NodeJS.Timeout
  const timeUp = new Promise<Finding>(
    (resolve) => (timer = setTimeout(resolve, waitSeconds * 1000, noAnswer)),
  )
  return Promise.race([examine(), timeUp])
    .catch((error: unknown): Finding => ({ status: 'failed', detail: problemData(error).message }))
    .then((found) => ({ id, title, ...found }))
    .finally(() => clearTimeout(timer))
}

export function doctorRoutes(
  { db, host, secrets }: Pick<Foundation, 'db' | 'host' | 'secrets'>,
  log: FailureLog,
  services: Services,
): Routes<typeof doctorContract> {
  return {
    async 'doctor.run'({ language }, identity) {
      // If the servers cannot be listed, the check of the database says why.
      const servers = await services.routes['mcp.list']({}, identity).catch(() => [])
      const found = await Promise.all([
        check('database', phrase('数据库', 'Database'), () => checkDatabase(host.dataFolder)),
        check('keychain', phrase('钥匙串', 'Keychain'), () => checkKeychain(secrets)),
        check('proxy', phrase('代理', 'Proxy'), async () =>
          checkProxy((await preferencesIn(db).get()).network.proxy, host.env),
        ),
        check('backend', phrase('后台', 'Backend'), () => checkBackend(services, identity)),
        check('model', phrase('模型', 'Model'), () => checkModel(services, identity)),
        ...servers.map((server) =>
          check(`mcp:${server.name}`, phrase(`MCP 服务器 ${server.name}`, `MCP server ${server.name}`), () =>
            checkServer(services, identity, server),
          ),
        ),
      ])
      const checks = found.map((each) => ({ ...each, detail: withoutSecrets(each.detail, secrets) }))
      const report = reportOf(checks, await log.latest(failuresReported), language)
      return { ok: checks.every(({ status }) => status !== 'failed'), checks, report }
    },
  }
}
