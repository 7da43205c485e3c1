// Where to start on a level that does not say.
import type { Hit, World } from 'gambol';
import type { Level } from 'gambol/three';
import { type Box3, MathUtils, Vector3 } from 'three';

/** Plumb lines along each side of the level, and the most storeys that one goes through. */
const [lines, storeys] = [17, 16];
/** The least upward share of the normal of a floor that no preset slides down. */
const levelEnough = 0.95;
/** In metres: the room that the largest preset's body needs. */
const [radius, headroom] = [0.5, 2];
/** A little longer than a camera's arm. */
const ampleRoom = 10;

export type Spawn = NonNullable<Level['spawn']>;

function floorsUnder(world: World, top: Vector3, bottom: number): Hit[] {
  const floors: Hit[] = [];
  const above = (point: Hit['point'], height: number) => ({ ...point, y: point.y + height });
  for (let storey = 0, from: Hit['point'] = top; storey < storeys && from.y > bottom; ++storey) {
    const hit = world.cast({ from, to: { ...from, y: bottom } });
    if (!hit) break;
    const room = { from: above(hit.point, 1.5 * radius), to: above(hit.point, headroom), radius };
    if (hit.normal.y > levelEnough && !world.cast(room)) floors.push(hit);
    from = above(hit.point, -radius);
  }
  return floors;
}

/** How far it is clear both ahead, for a run, and behind, for the camera. */
function roomAlong(world: World, feet: Vector3, facing: number): number {
  const from = feet.clone().setY(feet.y + headroom);
  const clear = (metres: number) => {
    const to = new Vector3().setFromCylindricalCoords(metres, MathUtils.degToRad(facing), 0).add(from);
    return world.cast({ from, to, radius })?.distance ?? ampleRoom;
  };
  return Math.min(clear(ampleRoom), clear(-ampleRoom));
}

/**
 * The roomiest place, and of those the nearest to the middle, at the height that has the most floor.
 * The back of a ceiling is a last resort.
 */
export function findSpawn(world: World, bounds: Box3, facings: number[]): Spawn {
  const { min, max } = bounds;
  const all = Array.from({ length: lines * lines }, (_, line) => {
    const x = MathUtils.lerp(min.x, max.x, ((line % lines) + 0.5) / lines);
    const z = MathUtils.lerp(min.z, max.z, (Math.floor(line / lines) + 0.5) / lines);
    return floorsUnder(world, new Vector3(x, max.y + 1, z), min.y - 1);
  }).flat();
  const fronts = all.filter(({ back }) => !back);
  const places = (fronts.length > 0 ? fronts : all).map(({ point }) => new Vector3().copy(point));
  if (places.length === 0) throw new Error('it has no floor to stand on. Levels are in metres, with Y up');

  const beside = (place: Vector3) => places.filter(({ y }) => Math.abs(y - place.y) < radius);
  const widest = places.map(beside).reduce((a, b) => (b.length > a.length ? b : a));
  const middle = bounds.getCenter(new Vector3());
  return widest
    .sort((a, b) => a.distanceTo(middle) - b.distanceTo(middle))
    .flatMap((position) =>
      facings.map((facing) => ({ spawn: { position, facing }, room: roomAlong(world, position, facing) })),
    )
    .reduce((a, b) => (b.room > a.room ? b : a)).spawn;
}
