export { runTool, setModel, setResources, startFlow, switchOn } from './actions'
export { addAttachment, setComposerText } from './composer-store'
export { useCurrentConversation } from './store'
