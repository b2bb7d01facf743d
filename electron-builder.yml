appId: app.hexmarshal.desktop
productName: Hexmarshal
executableName: hexmarshal
artifactName: hexmarshal-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: assets/icon
# Everything is bundled into out/, so no package is shipped or rebuilt.
files: [out/**, LICENSE]
npmRebuild: false
electronLanguages: [en-US, en-GB, en]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: campaign
    name: Hexmarshal campaign
    description: Hexmarshal campaign
    mimeType: application/x-hexmarshal-campaign
    role: Editor

win:
  target: nsis
  icon: icon.png
nsis:
  oneClick: false
  # Backups live in the user-data directory.
  deleteAppDataOnUninstall: false

mac:
  target: [{ target: dmg, arch: [arm64, x64] }]
  icon: icon.png
  category: public.app-category.board-games

linux:
  target: [AppImage, tar.gz]
  icon: icon.png
  category: Game
  synopsis: Run a Warhammer 40,000 campaign
  syncDesktopName: true
appImage:
  # The default puts --no-sandbox in the desktop entry.
  executableArgs: []
