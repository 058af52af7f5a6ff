export { listenOnLoopback } from '../loopback'
