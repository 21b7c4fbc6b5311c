const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

// Every other folder of the renderer is a feature, which the frame meets only through renderer/features.ts.
// Components are read compiled, so their imports of types alone are not seen.
const frame = '^renderer/(app|commands|drawing|host|store|styles|ui)/';

// A folder of core imports only from those before it, and from the few files that lie beside the folders.
const coreOrder =
  'text hca discourse graph formats score silver draw trees project parse team compare library api'.split(' ');
const coreFolders = (names) => `^core/(${names.join('|')})/`;
const oneWay = coreOrder.map((folder, at) =>
  forbid(
    `core-${folder}-imports-one-way`,
    { path: coreFolders([folder]) },
    { path: '^core/([^/]+/|index)', pathNot: coreFolders(coreOrder.slice(0, at + 1)) },
  ),
);

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('core-is-pure', { path: '^core/' }, { path: '^(electron|renderer)/' }),
    ...oneWay,
    forbid('core-helpers-need-no-folder', { path: '^core/[^/]+$', pathNot: '^core/index' }, { path: '^core/[^/]+/' }),
    forbid('node-stays-in-electron', { path: '^(core|renderer)/' }, { dependencyTypes: ['core'] }),
    forbid('renderer-not-electron', { path: '^renderer/' }, { path: '^electron/' }),
    forbid('electron-not-renderer', { path: '^electron/' }, { path: '^renderer/' }),
    forbid('frame-knows-no-feature', { path: frame }, { path: '^renderer/', pathNot: frame }),
    forbid('only-the-shell-imports-electron', { pathNot: '^electron/shell/' }, { path: 'node_modules/electron/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['svelte', 'import', 'node', 'default'] },
  },
};
