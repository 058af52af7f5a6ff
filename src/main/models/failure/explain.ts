import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Failure, FailureKind } from './failure'

const maxQuoted = 400

export interface Circumstances {
  readonly baseUrl: string
  readonly model: string
  readonly keyFromEnvironment: boolean
  readonly redact: (text: string) => string
}

function causeAndNextStep({
  baseUrl,
  model,
  keyFromEnvironment,
}: Circumstances): Record<FailureKind, Phrase> {
  const { host } = new URL(baseUrl)
  const keyPlace = keyFromEnvironment
    ? phrase('环境变量 OPENAI_API_KEY', 'OPENAI_API_KEY')
    : phrase('为此模型填写的密钥是否完整、有效', 'the key that was entered for this model')
  return {
    unreachable: phrase(
      `连接不上模型服务 ${baseUrl}。请检查地址、网络和代理设置，并确认服务已启动。`,
      `Cannot reach the model server at ${baseUrl}. Check the address, the network and the proxy, and that the server is running.`,
    ),
    certificate: phrase(
      `${host} 的证书不受信任。请向 IT 索取公司的 CA 证书，安装到系统或填入网络设置。`,
      `The certificate of ${host} is not trusted. Ask IT for the company's CA certificate, and install it or name it in the network settings.`,
    ),
    redirected: phrase(
      `${baseUrl} 要求跳转到别处，密钥和数据不会跟随跳转。如果信任新地址，请把它设为模型地址。`,
      `${baseUrl} redirects elsewhere, and neither the key nor your data follows a redirect. If you trust the new address, set it as the model's address.`,
    ),
    wrong_address: phrase(
      `${baseUrl} 不是模型接口，可能是网页或登录页。请对照服务商文档检查地址，它通常以 /v1 结尾。`,
      `${baseUrl} does not answer as a model API; it may be a web page or a sign-in page. Check the address against the provider's docs: it usually ends in /v1.`,
    ),
    wrong_key: phrase(
      `${host} 不接受这个 API 密钥。请检查${keyPlace.zh}。`,
      `${host} did not accept the API key. Check ${keyPlace.en}.`,
    ),
    key_lost: phrase(
      `读不到为 ${host} 保存的 API 密钥。请解锁系统钥匙串后重启 Deskhand，或在“设置 › 模型”中重新填写。`,
      `The API key saved for ${host} cannot be read. Unlock the keychain and restart Deskhand, or enter the key again in Settings › Models.`,
    ),
    forbidden: phrase(
      `${host} 拒绝访问。请确认该密钥有权使用此模型，且所在网络未被限制。`,
      `${host} denied access. Check that the key may use this model, and from this network.`,
    ),
    unknown_name: phrase(
      `${host} 没有名为“${model}”的模型。请检查模型名称，或在“设置 › 模型”中从列表选择。`,
      `${host} has no model named "${model}". Check the name, or pick one from the list in Settings › Models.`,
    ),
    billing: phrase(
      `${host} 的账户余额或额度不足。请充值，或确认地址与所购套餐相符。`,
      `The account at ${host} is out of credit or quota. Top it up, or check that the address is the one for your plan.`,
    ),
    throttled: phrase(
      `${host} 正在限流。请稍后再试，或换一个模型。`,
      `${host} is limiting the rate of requests. Try again later, or choose another model.`,
    ),
    server_error: phrase(
      `${host} 出现故障。请稍后再试，或换一个模型。`,
      `${host} failed on its side. Try again later, or choose another model.`,
    ),
    interrupted: phrase(
      `${host} 的回复中途断开。请重试。`,
      `The reply from ${host} was interrupted. Try again.`,
    ),
    silent: phrase(
      `${host} 长时间没有响应。请重试；如果模型较慢，可在“设置 › 模型”中延长等待时间。`,
      `${host} stayed silent for too long. Try again, or give a slow model a longer idle limit in Settings › Models.`,
    ),
    busy: phrase(
      `等待 ${host} 的请求太多，本次请求没有发出。请等其他对话结束后重试。`,
      `Too many requests are waiting for ${host}, so this one was not sent. Try again when other conversations have finished.`,
    ),
    overflow: phrase(
      `内容超出了 ${model} 的上下文窗口。请缩短消息、少开一些工具，或换用窗口更大的模型。`,
      `The request is too long for the context window of ${model}. Shorten the message, switch off some tools, or choose a model with a larger window.`,
    ),
    no_tools: phrase(
      `${model} 不接受工具调用。请在服务端开启（vLLM：--enable-auto-tool-choice 和 --tool-call-parser；llama.cpp：--jinja）或换一个模型；只想聊天，可在“设置 › 模型”中关闭它的工具调用。`,
      `${model} does not take tool calls. Switch them on at the server (vLLM: --enable-auto-tool-choice and --tool-call-parser; llama.cpp: --jinja) or choose another model. To chat without tools, switch off its tool calls in Settings › Models.`,
    ),
    too_many_tools: phrase(
      `已开启的工具超过了 ${host} 的上限。请在本对话中关闭一些 MCP 服务或工具。`,
      `More tools are switched on than ${host} takes. Switch off some MCP servers or tools in this conversation.`,
    ),
    bad_schema: phrase(
      `${host} 不接受某个工具的参数定义。请在本对话中关闭该工具。`,
      `${host} refused the parameters of a tool. Switch that tool off in this conversation.`,
    ),
    filtered: phrase(
      `${host} 的内容审核拦截了这次回复。请换一种说法，或换一个模型。`,
      `The content filter of ${host} blocked this reply. Reword the message, or choose another model.`,
    ),
    too_large: phrase(
      `${host} 的回复过大，已被中止。请为该模型设置输出上限。`,
      `The reply from ${host} grew too large and was stopped. Set an output limit for the model.`,
    ),
    refused: phrase(
      `${host} 拒绝了这次请求。请在“设置 › 模型”中检查该模型的设置，或换一个模型。`,
      `${host} refused the request. Check the model's settings in Settings › Models, or choose another model.`,
    ),
  }
}

export function explain(failure: Failure, circumstances: Circumstances): Problem {
  const { zh, en } = causeAndNextStep(circumstances)[failure.kind]
  // Redacted before it is cut, so that no half of a key is left.
  const said = circumstances.redact(failure.message).replace(/\s+/g, ' ').trim().slice(0, maxQuoted)
  const detail = [failure.status && `HTTP ${failure.status}`, said].filter(Boolean).join(': ')
  return new Problem(
    failure.kind === 'overflow' ? 'context_overflow' : `model_${failure.kind}`,
    detail ? phrase(`${zh}（${detail}）`, `${en} (${detail})`) : phrase(zh, en),
  )
}
