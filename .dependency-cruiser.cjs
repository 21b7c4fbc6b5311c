const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

// Every other folder of the renderer is a feature, which the frame meets only through renderer/features.ts.
// Components are read compiled, so their imports of types alone are not seen.
const frame = '^renderer/(app|commands|drawing|host|store|styles|ui)/';

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('core-is-pure', { path: '^core/' }, { path: '^(electron|renderer)/' }),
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
