// The reference server listens on every interface, and has no option for it.
const { Server } = require('node:net')

const { listen } = Server.prototype
Server.prototype.listen = function (port, callback) {
  return listen.call(this, port, '127.0.0.1', callback)
}
