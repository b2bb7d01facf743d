/** The layers of shared/, lowest first. Each may import only those before it. */
const LAYERS = [
  'util',
  'model',
  'engine',
  'rules',
  'content',
  'game',
  'history',
  'views',
  'formats',
  'session',
  'ipc',
  'sample',
]

const forbidImports = (name, fromPath, toPath) => ({
  name,
  severity: 'error',
  from: { path: fromPath },
  to: { path: toPath },
})

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbidImports(
        `${layer}-imports-only-lower-layers`,
        `^shared/${layer}/`,
        `^shared/(${LAYERS.slice(index + 1).join('|')})/`,
      ),
    ),
    forbidImports('shared-files-belong-to-a-layer', '^', `^shared/(?!(${LAYERS.join('|')})/)`),
    forbidImports('classic-never-imports-crusade', '^shared/rules/classic/', '^shared/rules/crusade/'),
    forbidImports('crusade-never-imports-classic', '^shared/rules/crusade/', '^shared/rules/classic/'),
    forbidImports(
      'turn-reaches-forces-through-force-rules',
      '^shared/rules/(map|turn|battles)/',
      '^shared/rules/(classic|crusade)/',
    ),
    forbidImports('shared-imports-no-process-code', '^shared/', '^(main|renderer)/'),
    forbidImports('main-never-imports-renderer', '^main/', '^renderer/'),
    forbidImports('renderer-reaches-main-through-ipc', '^renderer/', '^main/'),
    forbidImports('only-master-imports-master', '^renderer/(?!master/)', '^renderer/master/'),
    forbidImports('source-never-imports-tests', '^(main|renderer|shared)/', '^tests/'),
    {
      name: 'no-runtime-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'type-import', 'dynamic-import'] } },
    },
    // An unresolved import would escape every rule above.
    {
      name: 'no-unresolved-imports',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, path: '^([.]|@(shared|renderer)/)' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    // Type-only imports count for the layers.
    tsPreCompilationDeps: true,
  },
}
