import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

const problem = (code: string, zh: string, en: string): Problem => new Problem(code, phrase(zh, en))

/** Keeps the code, and says which server it is about. */
export function about(server: string, { code, phrase: { zh, en } }: Problem, tail = ''): Problem {
  return problem(code, `MCP 服务器「${server}」：${zh}${tail}`, `MCP server “${server}”: ${en}${tail}`)
}

export const unknownServer = (name: string): Problem =>
  problem('not_found', `没有名为「${name}」的 MCP 服务器。`, `There is no MCP server named “${name}”.`)

export const nameTaken = (name: string): Problem =>
  problem('name_taken', `名称「${name}」已被使用，请换一个。`, `The name “${name}” is taken. Choose another.`)

export const disabled = (name: string): Problem =>
  problem(
    'mcp_disabled',
    `MCP 服务器「${name}」已停用，可在它的页面上启用。`,
    `The MCP server “${name}” is disabled. Enable it on its page.`,
  )

export const forbidden = (name: string): Problem =>
  problem(
    'denied',
    `公司策略不允许使用 MCP 服务器「${name}」，请联系 IT。`,
    `The company policy does not allow the MCP server “${name}”. Ask IT.`,
  )

export const badAddress = (): Problem =>
  problem(
    'bad_mcp_config',
    '地址须以 http:// 或 https:// 开头。',
    'The address must start with http:// or https://.',
  )

export const badHeader = (name: string): Problem =>
  problem(
    'bad_mcp_config',
    `请求头 ${name} 含有不能发送的字符（中文或不可见字符），请重新输入。`,
    `The header ${name} has a character that cannot be sent, perhaps an invisible one. Type it again.`,
  )

export const secretsNeeded = (): Problem =>
  problem(
    'mcp_secrets',
    '已保存的密钥只用于原来的命令或地址，或已不在。请重新输入显示为 •••••• 的值。',
    'A saved secret is used only for the command or address that it was saved for, or is gone. Enter the values shown as •••••• again.',
  )

export const secretsLost = (name: string): Problem =>
  problem(
    'mcp_secrets',
    `「${name}」的密钥没能保存：系统钥匙串不可用。请重新输入，或在配置中写 \${env:名称} 以从环境变量读取。`,
    `The secrets of “${name}” were not kept, because there is no keychain. Enter them again, or write \${env:NAME} in its configuration to read them from the environment.`,
  )

export function unsetVariables(names: readonly string[]): Problem {
  const list = names.map((name) => `\${${name}}`).join(', ')
  return problem(
    'mcp_variables',
    `${list} 没有值。请设置该变量，或把值直接写进配置。`,
    `${list} has no value. Set it, or write the value into the configuration.`,
  )
}

export const missingFolder = (folder: string): Problem =>
  problem(
    'mcp_start',
    `工作目录 ${folder} 不存在，请修改配置。`,
    `Its working folder ${folder} does not exist. Change its configuration.`,
  )

export function missingProgram(command: string): Problem {
  const [zh, en] = /\s/.test(command)
    ? [
        '若其中含有参数，请把它们移到参数列表。',
        'If that includes arguments, move them to the list of arguments.',
      ]
    : ['请先安装，或填写它的完整路径。', 'Install it, or give its full path.']
  return problem('mcp_start', `找不到程序 ${command}。${zh}`, `The program ${command} was not found. ${en}`)
}

export const cannotStart = (cause: string): Problem =>
  problem(
    'mcp_start',
    `未能建立连接（${cause}）。请检查它的配置，或稍后再试。`,
    `No connection could be made (${cause}). Check its configuration, or try later.`,
  )

export const newerRevision = (): Problem =>
  problem(
    'mcp_revision',
    '它需要更新的 MCP 协议版本，而 Deskhand 最高支持 2025-11-25。请使用仍兼容该版本的服务器。',
    'It needs a newer protocol revision than 2025-11-25, the latest that Deskhand speaks. Use a release of the server that still accepts it.',
  )

export const signInNeeded = (): Problem =>
  problem(
    'mcp_sign_in',
    '需要登录。请在它的页面上登录，或检查配置中的令牌。',
    'It asks for a sign-in. Sign in on its page, or check the token in its configuration.',
  )

export const signInFailed = (cause: string): Problem =>
  problem(
    'mcp_sign_in',
    `登录未完成（${cause}）。请重试，或先重置登录。`,
    `The sign-in did not complete (${cause}). Try again, or reset the sign-in first.`,
  )

export const unreachable = (cause: string): Problem =>
  problem(
    'unreachable',
    `无法连接（${cause}）。请检查地址、网络和代理。`,
    `It cannot be reached (${cause}). Check the address, the network and the proxy.`,
  )

/** The server turned a request down, and so did not carry it out. */
export const refused = (cause: string): Problem =>
  problem('mcp_refused', `它拒绝了请求：${cause}`, `It refused the request: ${cause}`)

export const visitFirst = (address: string): Problem =>
  problem(
    'mcp_refused',
    `请先在浏览器中打开 ${address} 完成操作，再重试。`,
    `It wants you to visit ${address} first. Try again afterwards.`,
  )

/** The request was not carried out, and a new connection may take it. */
export const sessionLost = (): Problem =>
  problem('mcp_session_lost', '连接已失效，请重试。', 'The connection is no longer valid. Try again.')

/** The request left, and may have been carried out. */
const noAnswer = (zh: string, en: string): Problem => problem('mcp_no_answer', zh, en)

export const exited = (status: string): Problem =>
  noAnswer(`它已退出（${status}）。`, `It exited (${status}).`)
export const brokeOff = (cause: string): Problem =>
  noAnswer(`连接中断（${cause}）。`, `The connection broke off (${cause}).`)
export const stopped = (): Problem =>
  noAnswer('请求在得到答复前被停止。', 'The request was stopped before it was answered.')

export function silent(seconds: number, strayOutput: boolean): Problem {
  const [zh, en] = strayOutput
    ? [
        '它向标准输出写入了不属于协议的内容，可能破坏了答复。',
        ' It wrote stray text to standard output, which may have spoiled the answer.',
      ]
    : ['', '']
  return noAnswer(`${seconds} 秒内没有答复。${zh}`, `It gave no answer within ${seconds} seconds.${en}`)
}

export const tooLarge = (mebibytes: number): Problem =>
  noAnswer(
    `它一次发送了超过 ${mebibytes} MiB 的内容，连接已断开。请缩小请求范围。`,
    `It sent more than ${mebibytes} MiB at once and was disconnected. Ask for less.`,
  )

export const notSent = (): Problem =>
  problem('stopped', '请求在发出前被停止。', 'The request was stopped before it was sent.')

export const notStarted = (name: string): Problem =>
  problem(
    'mcp_not_started',
    `MCP 服务器「${name}」还没有启动过，所以它的工具未知。首次使用时它会启动。`,
    `The MCP server “${name}” has not been started yet, so its tools are not known. It starts when first used.`,
  )

export const stillStarting = (): Problem =>
  problem(
    'mcp_starting',
    '已启动但还没有答复。它可能正在下载，也可能卡住了，请查看它的页面。',
    'It was started and has not answered yet. It may be downloading, or it may hang: see its page.',
  )

export const noTools = (name: string): Problem =>
  problem('mcp_no_tools', `MCP 服务器「${name}」没有提供工具。`, `The MCP server “${name}” offers no tools.`)

export const skippedTool = (zh: string, en: string): Problem =>
  problem('mcp_skipped', `已跳过：${zh}。请告知该服务器的作者。`, `Skipped: ${en}. Tell the server’s author.`)

export const toolGone = (name: string): Problem =>
  problem('unknown_tool', `它不再提供工具 ${name}。`, `It no longer offers the tool ${name}.`)

export const definitionChanged = (name: string): Problem =>
  problem(
    'definition_changed',
    `工具 ${name} 的定义刚刚变了，所以没有调用。请重新发起。`,
    `The definition of ${name} has just changed, so it was not called. Ask for it again.`,
  )

export const noSignIn = (): Problem =>
  problem(
    'bad_input',
    '本机运行的服务器没有登录，请把密钥写在它的环境变量里。',
    'A server that runs on this computer has no sign-in. Put its key in its environment variables.',
  )
