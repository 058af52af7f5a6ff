import { onTestFinished } from 'vitest'
import which from 'which'
import { startProcess, tempFolder, type Env } from './deskhand'
import { need } from './need'

export const hasKeyring = ['dbus-run-session', 'gnome-keyring-daemon'].every((name) =>
  which.sync(name, { nothrow: true }),
)

/** An unlocked gnome-keyring on a bus of its own, for one test. Gives the environment that leads to it. */
export async function startKeyring(): Promise<Env> {
  need(hasKeyring, 'dbus-run-session and gnome-keyring-daemon')
  const home = tempFolder()
  const script = `
    printf invented | gnome-keyring-daemon --unlock --components=secrets >/dev/null 2>&1
    until dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner \
      string:org.freedesktop.secrets >/dev/null 2>&1; do sleep 0.1; done
    echo "$DBUS_SESSION_BUS_ADDRESS"
    cat`
  const session = startProcess('dbus-run-session', ['--', 'sh', '-c', script], {
    HOME: home,
    XDG_DATA_HOME: home,
    XDG_RUNTIME_DIR: home,
  })
  onTestFinished(async () => {
    session.child.stdin.end()
    await session.finished
  })
  return { DBUS_SESSION_BUS_ADDRESS: (await session.printed(/^(.+)\n/))[1] }
}
