import type { Notice } from '../company'
import type { Seeder } from './seeder'

type NoticePlan = [daysAgo: number, noticeType: '1' | '2', title: string, body: string, closed?: true]

const invented: NoticePlan = [
  400,
  '2',
  '关于演示数据的说明',
  '这家公司及其部门、人员、电话和记录均为虚构，仅供演示。',
]

export const mainNoticePlans: NoticePlan[] = [
  invented,
  [210, '1', '办公区空调检修', '本周六 9:00 至 17:00 检修空调，加班的同事请使用 3 楼会议室。', true],
  [150, '2', '武汉办事处停止运营', '武汉办事处的业务自下月起并入长沙分公司，客户联系人不变。'],
  [98, '2', '国庆节放假安排', '10 月 1 日至 7 日放假。值班表由各部门在 9 月 28 日前交给行政部门。'],
  [
    60,
    '1',
    '差旅报销标准调整',
    '一线城市住宿标准调整为<strong>每晚 500 元</strong>，其他城市 350 元。请在返程后 10 个工作日内报销。',
  ],
  [41, '1', '年度体检开始预约', '请在 12 月 15 日前向人力资源部预约，体检当天按出勤计。'],
  [17, '1', 'VPN 升级维护', '周三 22:00 至 24:00 升级 VPN，其间无法远程访问内网。'],
  [9, '2', '元旦放假安排', '1 月 1 日至 3 日放假，1 月 4 日正常上班。离开前请关闭电源和门窗。'],
  [2, '1', '年终绩效自评', '请在 1 月 15 日前完成自评并提交给部门主管。'],
]

export const otherNoticePlans: NoticePlan[] = [
  invented,
  [12, '1', '冬季行车安全提醒', '出车前请检查轮胎和防冻液，雨雪天气服从调度中心安排。'],
]

export function seedNotices(seeder: Seeder, plans: NoticePlan[], createBy: string): Notice[] {
  return plans.map(([daysAgo, noticeType, noticeTitle, body, closed]) => ({
    noticeId: seeder.id(),
    noticeTitle,
    noticeType,
    noticeContent: `<p>${body}</p>`,
    status: closed ? '1' : '0',
    remark: null,
    createBy,
    createTime: seeder.daysAgo(daysAgo),
  }))
}
