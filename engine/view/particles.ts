import { Graphic, ParticleEmitter, vec, type Engine, type ExcaliburGraphicsContext } from 'excalibur';
import type { Cue } from '../../schemas/cue.ts';
import type { Painter } from './painter.ts';
import { Z } from './z-order.ts';

const MOST_PARTICLES = 600;
/** Excalibur fades a particle evenly from this to nothing, and shows at most 1. So it is solid for half its life. */
const FIRST_OPACITY = 2.2;

/** A square of two pixels, which shrinks to one as it starts to fade. */
class Square extends Graphic {
  private readonly painter: Painter;
  private readonly colour: string;

  constructor(painter: Painter, colour: string) {
    super();
    this.painter = painter;
    this.colour = colour;
  }

  clone(): Square {
    return new Square(this.painter, this.colour);
  }

  override draw(context: ExcaliburGraphicsContext): void {
    this._drawImage(context);
  }

  protected _drawImage({ opacity }: ExcaliburGraphicsContext): void {
    const size = opacity < 1 ? 1 : 2;
    this.painter.setColour(opacity * 1.8, this.colour);
    this.painter.fill(0, 0, size, size);
  }
}

/** The particles of cues. */
export class CueParticles extends ParticleEmitter {
  private readonly painter: Painter;
  private live = 0;

  constructor(painter: Painter) {
    super({ z: Z.particles, isEmitting: false, particle: { fade: true, opacity: FIRST_OPACITY } });
    this.painter = painter;
  }

  burst({ colours, count, speed, lastsMs, rises }: NonNullable<Cue['particles']>, x: number, y: number): void {
    const squares = (colours.length > 0 ? colours : ['#ffffff']).map((colour) => new Square(this.painter, colour));
    // An emitter gives all that it emits at once the same life, colour and acceleration.
    for (let i = 0; i < count && this.live < MOST_PARTICLES; i++, this.live++) {
      const outwards = vec(1, 0).rotate(Math.random() * 2 * Math.PI);
      const velocity = outwards.scale(speed * (0.5 + Math.random())).add(vec(0, rises ? 0 : -speed * 0.3));
      const life = lastsMs * (0.6 + Math.random() * 0.6);
      const [angle, pace] = [velocity.toAngle() || 2 * Math.PI, velocity.magnitude];
      // It slows to a stop over its life, and falls or rises meanwhile.
      const acc = velocity.scale(-1000 / life).add(vec(0, rises ? -140 : 260));
      const graphic = squares[i % squares.length];
      Object.assign(this.particle, {
        life,
        acc,
        graphic,
        minAngle: angle,
        maxAngle: angle,
        minSpeed: pace,
        maxSpeed: pace,
      });
      this.pos.setTo(x + outwards.x * 2, y + outwards.y * 2);
      this.emitParticles(1);
    }
  }

  override clearParticles(): void {
    // Excalibur would list those that have just died twice, and later use each as two particles.
    this.deadParticles.length = 0;
    super.clearParticles();
  }

  override update(engine: Engine, elapsedMs: number): void {
    this.live -= this.deadParticles.length;
    super.update(engine, elapsedMs);
  }
}
