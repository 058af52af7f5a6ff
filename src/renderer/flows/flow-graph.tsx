import {
  Bot,
  Check,
  CircleAlert,
  Flag,
  LoaderCircle,
  MessageCircleQuestionMark,
  Split,
  Wrench,
  type LucideIcon,
} from 'lucide-react'
import { useEffect, useId, useMemo, useRef, type ReactNode } from 'react'
import type { Flow, FlowNode, Visit } from '@shared/flow'
import { useLanguage } from '../i18n'
import styles from './graph.module.css'
import { layOut, pathThrough } from './layout'
import type { NodeState } from './node-state'
import { useStrings } from './strings'

const typeIcons: Record<FlowNode['type'], LucideIcon> = {
  agent: Bot,
  tool: Wrench,
  rule: Split,
  question: MessageCircleQuestionMark,
  end: Flag,
}
const stateIcons: Partial<Record<NodeState, LucideIcon>> = {
  done: Check,
  working: LoaderCircle,
  failed: CircleAlert,
  unknown: CircleAlert,
  limit: CircleAlert,
}

interface FlowGraphProps {
  flow: Flow
  visits?: readonly Visit[]
  /** With none, or none for a node, it is drawn plain. */
  stateOf?: (node: string) => NodeState | undefined
  /** The node to keep in view. */
  focus?: string
  selected?: string | null
  onSelect: (node: string) => void
}

/** The edges are SVG and the nodes are buttons over it, so that the keyboard and a screen reader reach each. */
export default function FlowGraph({
  flow,
  visits = [],
  stateOf,
  focus,
  selected,
  onSelect,
}: FlowGraphProps): ReactNode {
  const t = useStrings()
  const language = useLanguage()
  const arrow = useId()
  const scroller = useRef<HTMLFieldSetElement>(null)
  const { width, height, nodes, edges } = useMemo(() => layOut(flow, language), [flow, language])

  const focusX = nodes.find(({ name }) => name === focus)?.x
  useEffect(() => {
    const box = scroller.current
    if (box && focusX !== undefined) box.scrollTo({ left: focusX - box.clientWidth / 2 })
  }, [focusX])

  return (
    <fieldset
      ref={scroller}
      className={styles.scroller}
      aria-label={t('graph', { name: flow.name[language] })}
    >
      <div className={styles.canvas} style={{ width, height }}>
        <svg width={width} height={height} aria-hidden>
          {[false, true].map((taken) => (
            <marker
              key={`${taken}`}
              id={`${arrow}${taken}`}
              data-taken={taken}
              refX="5"
              refY="3"
              markerWidth="6"
              markerHeight="6"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0,0 L6,3 L0,6 z" />
            </marker>
          ))}
          {edges.map(({ from, index, label, condition, points, x, y }) => {
            const taken = visits.some((visit) => visit.node === from && visit.taken.includes(index))
            return (
              <g key={`${from} ${index}`} data-taken={taken}>
                {condition && <title>{condition}</title>}
                <path d={pathThrough(points)} markerEnd={`url(#${arrow}${taken})`} />
                {label && (
                  <text x={x} y={y}>
                    {label}
                  </text>
                )}
              </g>
            )
          })}
        </svg>
        {nodes.map(({ name, title, type, x, y, ...size }) => {
          const state = stateOf?.(name)
          const Icon = (state && stateIcons[state]) ?? typeIcons[type]
          const times = visits.filter(({ node, status }) => node === name && status === 'done').length
          return (
            <button
              key={name}
              type="button"
              className={styles.node}
              style={{
                left: x - size.width / 2,
                top: y - size.height / 2,
                width: size.width,
                height: size.height,
              }}
              data-state={state}
              aria-label={state ? `${title}: ${t(state)}` : title}
              aria-pressed={selected === undefined ? undefined : selected === name}
              onClick={() => onSelect(name)}
            >
              <Icon />
              {title}
              {times > 1 && <small>×{times}</small>}
            </button>
          )
        })}
      </div>
    </fieldset>
  )
}
