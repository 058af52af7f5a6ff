import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useCommonStrings = defineStrings('common', {
  add: phrase('添加', 'Add'),
  back: phrase('返回', 'Back'),
  cancel: phrase('取消', 'Cancel'),
  close: phrase('关闭', 'Close'),
  copied: phrase('已复制', 'Copied'),
  copy: phrase('复制', 'Copy'),
  delete: phrase('删除', 'Delete'),
  edit: phrase('编辑', 'Edit'),
  loading: phrase('正在加载', 'Loading'),
  more: phrase('更多', 'More'),
  noMatches: phrase('没有匹配项', 'No matches'),
  notifications: phrase('通知', 'Notifications'),
  retry: phrase('重试', 'Try again'),
  save: phrase('保存', 'Save'),
  saved: phrase('已保存', 'Saved'),
  search: phrase('搜索', 'Search'),
  showMore: phrase('显示更多', 'Show more'),
})
