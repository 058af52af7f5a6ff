export { useAccount } from './account'
export { request, subscribe } from './client'
export { groupBy } from './group-by'
export {
  openChat,
  openConversation,
  openInbox,
  openSettings,
  openSignIn,
  useNavigation,
  type SettingsPage,
} from './navigation'
export { useAction, type Action } from './use-action'
export { useQuery, type Query } from './use-query'
export { useSettled } from './use-settled'
