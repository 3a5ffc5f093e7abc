/**
 * Leaves the parts of Excalibur that the player never runs out of exports. Every Scene makes systems that ours removes
 * at once, and a class with a static field is set up by a statement that the bundler must keep.
 */
import type { Plugin } from 'vite';

const UNUSED_SYSTEMS = '(?:Actions|Motion|Collision|IsometricEntity|Offscreen|Debug|Pause|Flicker|Lighting)System';

const CUTS: [pattern: RegExp, replacement: string][] = [
  [new RegExp(String.raw`^.*this\.world\.add\((?:new )?(?:${UNUSED_SYSTEMS}|PointerSystem)\b.*;$`, 'gm'), ''],
  [new RegExp(String.raw`^(?:${UNUSED_SYSTEMS}|Serializer|GpuParticleRenderer)\.\w+ = .*;$`, 'gm'), ''],
  [/this\.world\.systemManager\.get\((?:Flicker|Lighting)System\)/g, 'null'],
  [/\be instanceof TileMap\b/g, 'false'],
  [/\bnew PhysicsWorld\(getDefaultPhysicsConfig\(\)\)/g, '{}'],
  [/^.*this\.lazyRegister\("ex\.(?:debug-\w+|particle)".*;$/gm, ''],
  [/(?<=this\._ctx = )new ActionContext\(entity\)/g, 'null'],
  // Nothing is serialised or drawn for debugging. The logger's `debug(...args)` stays.
  [/^\t(?:serialize|deserialize|debug|debugDraw)\((?!\.\.\.).*\) \{\n(?:\t\t.*\n)*\t\}$/gm, ''],
  // Comments and indents in the shaders, each of which is one string.
  [/(?<=^var \w+ = "#version .*)(?:\/\/(?:(?!\\[nr]).)*(?=\\[nr])|(?<=\\n) +)/gm, ''],
  // The logo of a loading screen that is never shown.
  [/(?<=^var Loader_logo_default = )".*"/gm, '"data:,"'],
];

export function trimExcalibur(): Plugin {
  return {
    name: 'trim-excalibur',
    transform: {
      filter: { id: /[\\/]excalibur\.js$/ },
      handler(code) {
        const missing = CUTS.find(([pattern]) => code.search(pattern) < 0);
        if (missing) throw new Error(`Excalibur has nothing like ${missing[0]}. Update scripts/trim-excalibur.ts.`);
        return { code: CUTS.reduce((left, [pattern, text]) => left.replace(pattern, text), code), map: null };
      },
    },
  };
}
