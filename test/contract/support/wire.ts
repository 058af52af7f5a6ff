import { encryptBody } from '@main/backend/encryption'

export interface Server {
  url: string
  generation: 5 | 6
  publicKey: string
  clientId: string
}

interface Options {
  encrypted?: boolean
  headers?: Record<string, string>
  signal?: AbortSignal
}

/** Sends requests exactly as written, with none of the product client's care, to see what the server does. */
export class Wire {
  constructor(
    readonly server: Server,
    readonly token?: string,
  ) {}

  get is5() {
    return this.server.generation === 5
  }

  get phone() {
    return this.is5 ? 'phonenumber' : 'phoneNumber'
  }

  get sex() {
    return this.is5 ? 'sex' : 'gender'
  }

  get loginLog() {
    return this.is5 ? '/monitor/logininfor' : '/monitor/loginInfo'
  }

  fetch(method: string, path: string, body?: object | string, { encrypted, headers, signal }: Options = {}) {
    const text = typeof body === 'object' ? JSON.stringify(body) : body
    const sealed = encrypted ? encryptBody(text, this.server.publicKey) : undefined
    return fetch(this.server.url + path, {
      method,
      signal,
      body: sealed?.body ?? text,
      headers: {
        clientid: this.server.clientId,
        'content-language': 'zh_CN',
        ...(text && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(sealed && { 'encrypt-key': sealed.sealedKey }),
        ...headers,
      },
    })
  }

  /** The envelope. Errors too must arrive as HTTP 200. */
  async send(method: string, path: string, body?: object | string, options?: Options) {
    const response = await this.fetch(method, path, body, options)
    if (response.status !== 200) throw new Error(`${method} ${path} gave HTTP ${response.status}`)
    return response.json()
  }

  get(path: string) {
    return this.send('GET', path)
  }

  /** The envelope of a call that must succeed. */
  async must(method: string, path: string, body?: object, options?: Options) {
    const reply = await this.send(method, path, body, options)
    if (reply.code !== 200) throw new Error(`${method} ${path} gave ${reply.code}: ${reply.msg}`)
    return reply
  }

  async data(path: string) {
    return (await this.must('GET', path)).data
  }

  async page(path: string) {
    const reply = await this.must('GET', path)
    return this.is5 ? reply : reply.data
  }

  async rows(path: string) {
    return (await this.page(path)).rows
  }

  login(username: string, password: string, more: object = {}, options: Options = {}) {
    const body = {
      clientId: this.server.clientId,
      grantType: 'password',
      tenantId: '000000',
      username,
      password,
      ...more,
    }
    return this.send('POST', '/auth/login', body, { encrypted: true, ...options })
  }

  async signIn(username: string, password: string, more?: object) {
    const reply = await this.login(username, password, more)
    if (reply.code !== 200) throw new Error(`${username} could not sign in: ${reply.msg}`)
    return new Wire(this.server, reply.data.access_token)
  }

  /** Opens the push channel. `until` reads on until that text has come, and gives all that has. */
  async listen() {
    const response = await this.fetch('GET', this.is5 ? '/resource/sse' : '/resource/message', undefined, {
      signal: AbortSignal.timeout(20_000),
    })
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
    let received = ''
    const until = async (text?: string) => {
      while (text === undefined || !received.includes(text)) {
        const { done, value } = await reader.read()
        if (done) break
        received += value
      }
      return received
    }
    await until(':connected')
    return { until, untilClosed: () => until(), close: () => reader.cancel() }
  }
}
