import { phrase } from '@shared/phrase'
import { keyword, labels } from '../kit/arguments'
import { toBackendTime } from '../kit/dates'
import { backendRead } from '../kit/declare'
import { plain, time } from '../kit/fields'
import { listResult, pageOf, paging } from '../kit/lists'
import { mentions } from '../kit/search'
import { originFields, type Origin } from './log'

/** The backend also sends `tokenId`, each person's live token. It is not described, so it goes nowhere. */
interface SignIn extends Origin {
  readonly userName: string
  readonly deptName: string | null
  readonly loginTime: number
}

const fields = {
  user_name: plain('userName', labels.userName),
  dept_name: plain('deptName', labels.dept),
  login_time: time('since', phrase('登录时间', 'Signed in')),
  ...originFields,
}

export const searchOnlineUsers = backendRead({
  name: 'search_online_users',
  title: phrase('查看在线用户', 'See who is online'),
  description:
    'Lists who is signed in now, a row for each sign-in. `people` is the number of different people.',
  keywords: '在线 在线用户 谁在线 当前登录 online active signed in now',
  access: { permissions: ['monitor:online:list'] },
  arguments: { keyword: keyword('Part of a login name, department or IP address'), ...paging },
  async run(args, backend) {
    const found = (await backend.readAll<SignIn>('/monitor/online/list'))
      .filter((row) => mentions([row.userName, row.deptName, row.ipaddr], args.keyword))
      .sort((one, other) => other.loginTime - one.loginTime)
      .map((row) => ({ ...row, since: toBackendTime(row.loginTime, backend.timeZone) }))
    const people = new Set(found.map(({ userName }) => userName)).size
    return listResult({ title: () => '', fields }, pageOf(found, args), args, backend, { people })
  },
})
