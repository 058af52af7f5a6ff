export { runTool, setModel, setResources, switchOn } from './actions'
export { addAttachment, setComposerText } from './composer-store'
export { useCurrentConversation } from './store'
