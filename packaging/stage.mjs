// Gathers what an installer holds in stage/: the build, and of the packages only the two native ones.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'

const root = join(import.meta.dirname, '..')
const stage = join(root, 'packaging/stage')

const packages = {
  sqlite3: ['LICENSE', 'lib', 'build/Release/node_sqlite3.node'],
  bindings: ['LICENSE.md', 'bindings.js'],
  'file-uri-to-path': ['LICENSE', 'index.js'],
  keytar: ['LICENSE.md', 'lib', `prebuilds/${process.platform}-${process.arch}`],
}
const packageFiles = Object.entries(packages).flatMap(([name, files]) =>
  ['package.json', ...files].map((file) => join('node_modules', name, file)),
)

rmSync(stage, { recursive: true, force: true })
for (const path of ['out', ...packageFiles]) {
  cpSync(join(root, path), join(stage, path), {
    recursive: true,
    filter: (file) => !basename(file).startsWith('.'),
  })
}

const { name, productName, version, description, license, main } = JSON.parse(
  readFileSync(join(root, 'package.json'), 'utf8'),
)
const manifest = {
  name,
  productName,
  version,
  description,
  license,
  main,
  author: productName,
  // Wayland gives the global shortcut only to an app whose desktop entry has a name of this form.
  desktopName: 'app.deskhand.Deskhand.desktop',
  homepage: process.env.HOMEPAGE,
}
writeFileSync(join(stage, 'package.json'), JSON.stringify(manifest))
