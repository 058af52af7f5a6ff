export const fileOf = (text, name = 'cases.yaml') => ({ name, base64: Buffer.from(text).toString('base64') })
export const casesFile = (...cases) => fileOf(JSON.stringify({ cases }))

export async function evaluate(app, input) {
  await app.api('eval.start', input)
  return app.api('eval.latest', { wait: true })
}

export const disableClerk = {
  name: 'disable-clerk',
  ask: 'Disable clerk.',
  expect: { changes: [{ record: 'user', before: { user_name: 'clerk' }, after: { status: 'disabled' } }] },
}
export const disablingClerk = [['disable_user', { user_id: '4' }]]
