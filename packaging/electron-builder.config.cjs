/** @type {import('electron-builder').Configuration} */
module.exports = {
  // The Electron host gives Windows the same id, for its notifications.
  appId: 'Deskhand.Desktop',
  electronVersion: require('../node_modules/electron/package.json').version,
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { app: 'stage', output: 'dist' },
  electronLanguages: ['en', 'en-US', 'zh_CN', 'zh-CN'],
  publish: null,

  // stage.mjs has chosen the packages, and both native ones load in Electron with no rebuild.
  beforeBuild: () => false,
  files: ['out', { from: 'node_modules', to: 'node_modules' }],
  asarUnpack: '**/*.node',

  // Other programs must not be able to run their code as Deskhand, which the keychain trusts.
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },

  icon: '../resources/icons/512x512.png',
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true, installerLanguages: ['zh_CN', 'en_US'] },
  mac: { target: ['dmg', 'pkg'], category: 'public.app-category.business' },
  pkg: { isRelocatable: false },
  linux: {
    target: 'deb',
    category: 'Office',
    icon: '../resources/icons',
    maintainer: 'Deskhand',
    syncDesktopName: true,
  },
}
