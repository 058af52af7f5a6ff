export { runTool, setModel, setResources, startFlow, switchOn } from './actions'
export { addAttachment, forgetUnsent, setComposerText } from './composer-store'
export { useCurrentConversation } from './store'
