import { Ellipsis, KeyRound, LogIn, Pencil, Play, RotateCw, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { McpServer } from '@shared/contract/mcp'
import { request, useAction, useQuery } from '../../core'
import { UseHere, useIsOn } from '../../resources/use-here'
import {
  attempt,
  Button,
  Code,
  confirm,
  Dialog,
  IconButton,
  Inline,
  Loaded,
  Menu,
  MenuItem,
  Muted,
  Notice,
  Page,
  Row,
  Rows,
  Section,
  showDialog,
  Switch,
  useCommonStrings,
} from '../../ui'
import { ServerForm } from './server-form'
import { StateBadge } from './state-badge'
import { useStrings } from './strings'
import { ToolRows } from './tool-rows'

function Actions({ server, onRemoved }: { server: McpServer; onRemoved: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const isOn = useIsOn()
  const { name, enabled, config } = server

  function edit(): void {
    showDialog((close) => (
      <Dialog title={t('editServer', { name })} size="large" onClose={close}>
        <ServerForm server={server} onClose={close} />
      </Dialog>
    ))
  }
  async function remove(): Promise<void> {
    const sure = await confirm({
      title: t('remove', { name }),
      body: t('removeBody'),
      action: common('delete'),
      danger: true,
    })
    if (sure) await request('mcp.remove', { name }).then(onRemoved)
  }

  return (
    <Inline>
      {enabled && <UseHere resource={`mcp:${name}`} on={isOn(`mcp:${name}`)} />}
      <Menu trigger={<IconButton icon={Ellipsis} label={common('more')} />}>
        <MenuItem icon={Pencil} onSelect={edit}>
          {common('edit')}
        </MenuItem>
        {config.transport !== 'stdio' && (
          <MenuItem icon={KeyRound} onSelect={() => attempt(() => request('mcp.resetSignIn', { name }))}>
            {t('resetSignIn')}
          </MenuItem>
        )}
        <MenuItem icon={Trash2} danger onSelect={() => attempt(remove)}>
          {common('delete')}
        </MenuItem>
      </Menu>
    </Inline>
  )
}

function Status({ name, target, state, problem, enabled, trustedBy }: McpServer): ReactNode {
  const t = useStrings()
  const signIn = useAction(() => request('mcp.signIn', { name }))
  const update = (change: { enabled?: boolean; trusted?: boolean }): Promise<boolean> =>
    attempt(() => request('mcp.update', { name, ...change }))
  const signInButton = state === 'needs_sign_in' && (
    <Button size="small" icon={LogIn} onClick={() => signIn.run()}>
      {t('signIn')}
    </Button>
  )
  return (
    <Section>
      <Code>{target}</Code>
      {signIn.busy ? (
        <Notice tone="accent" action={signInButton}>
          {t('signingIn')}
        </Notice>
      ) : (
        <Notice
          problem={problem && (signIn.problem ?? problem)}
          tone={signInButton ? 'warning' : 'danger'}
          action={signInButton}
        />
      )}
      <Rows>
        <Row title={t('enabled')} description={t('enabledHint')}>
          <StateBadge state={state} />
          <Button
            size="small"
            icon={state === 'stopped' ? Play : RotateCw}
            disabled={!enabled}
            onClick={() => attempt(() => request('mcp.restart', { name }))}
          >
            {t(state === 'stopped' ? 'start' : 'restart')}
          </Button>
          <Switch
            label={t('enabled')}
            hideLabel
            checked={enabled}
            onChange={(on) => update({ enabled: on })}
          />
        </Row>
        <Row title={t('trusted')} description={t(trustedBy === 'policy' ? 'trustedByPolicy' : 'trustedHint')}>
          <Switch
            label={t('trusted')}
            hideLabel
            checked={trustedBy !== null}
            disabled={trustedBy === 'policy'}
            onChange={(trusted) => update({ trusted })}
          />
        </Row>
      </Rows>
    </Section>
  )
}

export function ServerPage({ name, onBack }: { name: string; onBack: () => void }): ReactNode {
  const t = useStrings()
  const query = useQuery('mcp.get', { name }, ['mcp'])
  return (
    <Page
      title={name}
      onBack={onBack}
      actions={query.data && <Actions server={query.data} onRemoved={onBack} />}
    >
      <Loaded query={query}>
        {(server) => (
          <>
            <Status {...server} />
            <Section title={t('tools')} description={t('toolsHint')}>
              {server.tools.length > 0 ? (
                <ToolRows server={name} tools={server.tools} />
              ) : (
                <Muted>{t(server.toolCount === null ? 'notListed' : 'noTools')}</Muted>
              )}
            </Section>
            <Section
              title={t('log')}
              actions={<IconButton icon={RotateCw} label={t('refresh')} onClick={query.reload} />}
            >
              {server.log ? <Code>{server.log}</Code> : <Muted>{t('noLog')}</Muted>}
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  )
}
