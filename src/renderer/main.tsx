import './ui/base.css'
import { createRoot } from 'react-dom/client'
import type { Bridge } from '@shared/contract'
import { createHttpBridge } from '@shared/contract/http-bridge'
import { connect } from './core/client'
import { App } from './shell/app'

declare global {
  interface Window {
    /** Set by Electron's preload script. */
    deskhand?: Bridge
  }
}

connect(window.deskhand ?? createHttpBridge())

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
