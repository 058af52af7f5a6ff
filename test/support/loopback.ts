import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { connect, type AddressInfo, type Server, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

/** Listens on loopback until the test ends, and gives the port. */
export async function listen(server: Server): Promise<number> {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.on('error', () => undefined)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return (server.address() as AddressInfo).port
}

/** A proxy that sends everything to one port on loopback, whatever host is asked for. */
export async function startProxy(port: number) {
  const seen: { request: string; login?: string }[] = []
  const note = ({ method, url, headers }) =>
    seen.push({ request: `${method} ${url}`, login: headers['proxy-authorization'] })

  const server = createServer((incoming, outgoing) => {
    note(incoming)
    const { method, headers, url } = incoming
    const onward = request({ host: '127.0.0.1', port, method, headers, path: new URL(url).pathname })
    incoming
      .pipe(onward)
      .on('response', (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)))
  }).on('connect', (incoming, socket) => {
    note(incoming)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(connect(port, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket)
  })
  return { url: `http://127.0.0.1:${await listen(server)}`, seen }
}
