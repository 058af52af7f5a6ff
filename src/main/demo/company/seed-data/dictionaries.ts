import type { Dictionary } from '../company'

/** Type, name, and entries as `value=label`. */
const stock: [string, string, string][] = [
  ['sys_user_sex', '用户性别', '0=男 1=女 2=未知'],
  ['sys_show_hide', '菜单状态', '0=显示 1=隐藏'],
  ['sys_normal_disable', '系统开关', '0=正常 1=停用'],
  ['sys_yes_no', '系统是否', 'Y=是 N=否'],
  ['sys_notice_type', '通知类型', '1=通知 2=公告'],
  ['sys_notice_status', '通知状态', '0=正常 1=关闭'],
  [
    'sys_oper_type',
    '操作类型',
    '1=新增 2=修改 3=删除 4=授权 5=导出 6=导入 7=强退 8=生成代码 9=清空数据 0=其他',
  ],
  ['sys_common_status', '系统状态', '0=成功 1=失败'],
  [
    'sys_grant_type',
    '授权类型',
    'password=密码认证 sms=短信认证 email=邮件认证 xcx=小程序认证 social=三方登录认证',
  ],
  ['sys_device_type', '设备类型', 'pc=PC android=安卓 ios=iOS xcx=小程序'],
  [
    'wf_business_status',
    '业务状态',
    'cancel=已撤销 draft=草稿 waiting=待审核 finish=已完成 invalid=已作废 back=已退回 termination=已终止',
  ],
  ['wf_form_type', '表单类型', 'static=自定义表单 dynamic=动态表单'],
  [
    'wf_task_status',
    '任务状态',
    'cancel=撤销 pass=通过 waiting=待审核 invalid=作废 back=退回 termination=终止',
  ],
]

export function seedDictionaries(): Dictionary[] {
  let lastCode = 0
  return stock.map(([dictType, dictName, entries], index) => ({
    dictId: String(index + 1),
    dictName,
    dictType,
    entries: entries.split(' ').map((entry) => {
      const [dictValue = '', dictLabel = ''] = entry.split('=')
      return { dictCode: String(++lastCode), dictLabel, dictValue }
    }),
  }))
}
