import { z } from 'zod'
import type { Endpoint, modelContract } from '@shared/contract/models'
import type { privacyContract } from '@shared/contract/privacy'
import { phrase, type Phrase } from '@shared/phrase'
import type { Routes } from '../dispatch'
import type { Database } from '../store/database'
import { Setting } from '../store/setting'

function noticeOf({
  baseUrl,
  source,
  companyOwned,
}: Pick<Endpoint, 'baseUrl' | 'source'> & { companyOwned?: boolean }): Phrase {
  const by =
    source === 'policy' ? phrase('公司策略', 'the company policy') : phrase('环境变量', 'the environment')
  const contacts = companyOwned
    ? phrase('这是公司自己的服务。', 'It is the company’s own.')
    : phrase(
        '后台的电话和邮箱会换成占位符。',
        'Phone numbers and e-mail addresses from the backend go as placeholders.',
      )
  return phrase(
    `你的消息和工具查到的公司数据会发往 ${baseUrl}（由${by.zh}指定）。${contacts.zh}`,
    `Your messages, and company data that tools find, go to ${baseUrl}, which ${by.en} names. ${contacts.en}`,
  )
}

export function destinationRoutes(
  db: Database,
  routes: Pick<Routes<typeof modelContract>, 'models.overview'>,
): Omit<Routes<typeof privacyContract>, 'privacy.erase'> {
  const told = new Setting<string[]>(db, 'destinationsTold', z.array(z.string()), [])
  return {
    async 'privacy.newDestination'({ modelId }, identity) {
      const { endpoints, models, roles } = await routes['models.overview']({}, identity)
      const model = models.find(({ id }) => id === (modelId ?? roles.main))
      const endpoint = endpoints.find(({ id }) => id === model?.endpointId)
      if (!endpoint?.allowed || endpoint.source === 'stored') return null
      const isKnown = (await told.of(identity).get()).includes(endpoint.baseUrl)
      return isKnown ? null : { address: endpoint.baseUrl, notice: noticeOf(endpoint) }
    },
    async 'privacy.acknowledge'({ address }, identity) {
      await told.of(identity).update((addresses) => [...new Set([...addresses, address])])
    },
  }
}
