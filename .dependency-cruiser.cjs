const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('core-is-pure', { path: '^core/' }, { path: '^(electron|renderer)/' }),
    forbid('node-stays-in-electron', { path: '^(core|renderer)/' }, { dependencyTypes: ['core'] }),
    forbid('renderer-not-electron', { path: '^renderer/' }, { path: '^electron/' }),
    forbid('electron-not-renderer', { path: '^electron/' }, { path: '^renderer/' }),
    forbid('only-the-shell-imports-electron', { pathNot: '^electron/shell/' }, { path: 'node_modules/electron/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['svelte', 'import', 'node', 'default'] },
  },
};
