import type { ReactNode } from 'react'
import { innerTools } from '@shared/agent'
import type { Call } from '@shared/call'
import { useAgentName } from '../library/use-agent-name'
import styles from './call-card.module.css'
import { useNamedArguments } from './use-named-arguments'

function ExpertName({ expertKey }: { expertKey: string }): ReactNode {
  return useAgentName()(expertKey)
}

/** The words among a call's arguments. Ids mean nothing to the person. */
export function Gist({ call }: { call: Call }): ReactNode {
  const words = Object.values(useNamedArguments(call).values).filter(
    (value) => typeof value === 'string' && !/^\d*$/.test(value),
  )
  const { expert, task } = call.arguments
  const isHandOver =
    call.tool === innerTools.askExpert && typeof expert === 'string' && typeof task === 'string'
  return (
    <span className={styles.gist} title={isHandOver ? task : undefined}>
      {isHandOver ? (
        <>
          <ExpertName expertKey={expert} /> · {task}
        </>
      ) : (
        words.join(' · ')
      )}
    </span>
  )
}
