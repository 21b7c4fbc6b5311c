# `npm run dist` builds with this; docs/releasing.md explains it.
appId: org.clauseworks.Clauseworks
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: resources/icons
icon: resources/icons/icon.png
publish: null
electronLanguages: [en-US, zh-CN, zh-TW]

beforeBuild: ./resources/scripts/before-build.cjs
files:
  - from: .
    filter:
      [package.json, dist/node/**, dist/preload/**, dist/renderer/**, '!dist/node/{cli,core}.js', '!**/licences.json']
  - from: node_modules/onnxruntime-common
    to: node_modules/onnxruntime-common
    filter: [package.json, 'dist/**/*.{js,json}']
  - from: node_modules/onnxruntime-node
    to: node_modules/onnxruntime-node
    filter: [package.json, dist/*.js]
  # For Intel Macs, and wherever else the native library does not load.
  - from: node_modules/onnxruntime-web
    to: node_modules/onnxruntime-web
    filter: [package.json, dist/ort.node.min.mjs, 'dist/ort-wasm-simd-threaded.{mjs,wasm}']
# A library that another library loads must be a real file.
asarUnpack: ['**/onnxruntime-node/bin/**', '**/onnxruntime-web/**']
extraResources:
  - from: resources
    filter: [models/**, sample/**, icons/icon.png, third-party-licences.txt]

electronFuses:
  # The app cannot be made to run other code, as Node or under a debugger.
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # The page is served from app://.
  grantFileProtocolExtraPrivileges: false
  # Apple silicon runs no binary whose signature the fuses have broken.
  resetAdHocDarwinSignature: true

# Only our own formats: an installer takes an extension from whichever program had it.
fileAssociations:
  - ext: cwpack
    name: Clauseworks.Package
    description: Clauseworks work package
    mimeType: application/x-clauseworks-package
    rank: Owner
  - ext: hca
    name: Clauseworks.Trees
    description: Clauseworks trees
    mimeType: application/x-clauseworks-trees

# The static runtime: the default one needs libfuse2, which Ubuntu has not installed since 22.04.
toolsets:
  appimage: 1.0.3

linux:
  target: [AppImage, deb]
  category: Science
  executableName: clauseworks-desktop
  syncDesktopName: true
  files:
    - from: node_modules/onnxruntime-node/bin/napi-v6/linux/${arch}
      to: node_modules/onnxruntime-node/bin/napi-v6/linux/${arch}
      # An install without --ignore-scripts adds these, which need CUDA and are several times the app's size.
      filter: ['**', '!*_providers_{cuda,tensorrt}.so']

win:
  target: nsis
  files:
    - from: node_modules/onnxruntime-node/bin/napi-v6/win32/${arch}
      to: node_modules/onnxruntime-node/bin/napi-v6/win32/${arch}
nsis:
  # The installer asks whom it is for, so that an annotator needs no administrator.
  oneClick: false
  allowToChangeInstallationDirectory: true
  differentialPackage: false

mac:
  target: dmg
  category: public.app-category.education
  files:
    - from: node_modules/onnxruntime-node/bin/napi-v6/darwin
      to: node_modules/onnxruntime-node/bin/napi-v6/darwin
      filter: ['${arch}/**']
dmg:
  writeUpdateInfo: false
