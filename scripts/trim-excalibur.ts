/**
 * Leaves the parts of Excalibur that the player never runs out of exports and the editor. Every Scene makes systems that ours removes
 * at once, and a class with a static field is set up by a statement that the bundler must keep.
 */
import type { Plugin } from 'vite';

const UNUSED_SYSTEMS =
  '(?:Actions|Motion|Collision|IsometricEntity|Offscreen|Debug|Pause|Flicker|Lighting|Pointer)System';
const UNUSED_CLASSES =
  'Serializer|GpuParticleRenderer|SeparatingAxis|FontCache|Loader|Collider|Timer|Vector[34]|(?:ConeLight|PointLight|LightOccluder|Darkness)Component';

/** In place of the framebuffer that Excalibur draws into and then copies to the canvas, for effects that we never add. */
const CANVAS_AS_TARGET = `{
  resize: (width, height) => gl.viewport(0, 0, width, height),
  bind() {}, unbind() {}, blitToScreen() {},
}`;

const CUTS: [pattern: RegExp, replacement: string][] = [
  [new RegExp(String.raw`^.*this\.world\.add\((?:new )?${UNUSED_SYSTEMS}\b.*;$`, 'gm'), ''],
  [new RegExp(String.raw`^(?:${UNUSED_SYSTEMS}|${UNUSED_CLASSES})\.[\w.]+ = (?:.*|\{\n(?:\t.*\n)*\});$`, 'gm'), ''],
  [/this\.world\.systemManager\.get\((?:Flicker|Lighting)System\)/g, 'null'],
  [/\b\w+ instanceof (?:TileMap|Text|Timer|Trigger|ScreenElement|Vector[34])\b/g, 'false'],
  [/\bnew PhysicsWorld\(getDefaultPhysicsConfig\(\)\)/g, '{}'],
  [/^.*this\.lazyRegister\("ex\.(?:debug-\w+|particle)".*;$/gm, ''],
  [/(?<=this\._ctx = )new ActionContext\(entity\)/g, 'null'],
  [/this\.engine\.currentScene\.world\.get\(PointerSystem\)/g, 'null'],
  // Nothing has a collider, a font or a loading screen, and no rectangle or circle is drawn as a shape.
  [/(?<=new ColliderComponent\()Colliders\..*(?=\);$)/gm, ''],
  [/^\t(?:use[A-Z]\w+Collider|_createColliderFromData)\(.*\) \{\n(?:\t\t.*\n)*\t\}$/gm, ''],
  [/\b(?:colliderB instanceof CompositeCollider|loader instanceof Loader)\b/g, 'false'],
  [/\bnew Loader\(\)/g, 'new DefaultLoader()'],
  [/\bnew (?:DebugText\(\)|Toaster\(\)|ColorBlindFlags\(this\._engine\))/g, 'null'],
  [/^.*(?:FontCache\.checkAndClearCache\(\)|this\.register\(new (?:Rectangle|Circle)Renderer\(\)\));$/gm, ''],
  // What slows the start: two WebGL contexts made only as a test, shaders that may never be used, and full pools.
  [/\bnew Detector\(\)/g, '{ test: () => true }'],
  [/this\.register\((?=new MaterialRenderer)/g, 'this.lazyRegister("ex.material", () => '],
  [/this\.register\((?=new ImageRendererV2)/g, 'this.lazyRegister("ex.image-v2", () => '],
  [/^.*this\._drawCallPool\.preallocate\(\);$/gm, ''],
  [/(?<=new Particle\(\{\}\), \(p\) => p, )500/g, '1'],
  // Unused textures are looked for every ten seconds, and not whenever the page is idle, which keeps waking it.
  [/(?<=^\t\t\t)this\._collectHandle = requestIdleCallback\((this\.collectStaleResources)\)/gm, 'setTimeout($1, 1e4)'],
  // What slows each frame: a copy of the whole picture, and statistics.
  [/(?<=this\._renderTarget = )new Framebuffer\([^]*?\}\)/g, CANVAS_AS_TARGET],
  [/(?<=this\._postProcessTargets = )\[new Framebuffer[^]*?\}\)\]/g, '[]'],
  [/^.*(?:this\._postProcessTargets\[[01]\]\.resize\(|this\._collectActorStats\(|stats\.systemDuration\[`).*;$/gm, ''],
  [/^\t+(?:start|end)Time = performance\.now\(\);$/gm, ''],
  [
    /^\t+(?:const (?:beforeUpdate|afterUpdate|afterDraw) =|this\.stats\.(?:curr|prev)Frame\.|this\.fpsSampler\.(?:start|end)\().*;$/gm,
    '',
  ],
  // No edge is smoothed, and no material has passes.
  [
    /\bnew (?:MultisampleFramebuffer|ShaderPipeline)\(\{[^]*?\}\)|(?<=_seedPass = )new ShaderPass\(\{[^]*?\}\)/g,
    'null',
  ],
  [/^.*this\._seedPass\.dispose\(\);$/gm, ''],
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
