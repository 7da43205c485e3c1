// Root motion: how far a clip carries its model.
import { type AnimationClip, LinearInterpolant, type Object3D, PropertyBinding, Vector3 } from 'three';

/** Where a clip has taken the model after so many seconds: on the level. */
export type Travel = (seconds: number) => Vector3;

/** A clip that ends nearer than this share of the height to where it began only sways. */
const leastTravel = 0.1;

/** The track that moves the bone nearest the top of the skeleton, of those that end somewhere else. */
function travellingTrack(clip: AnimationClip, model: Object3D) {
  const moved: Object3D[] = [];
  model.traverse((node) => moved.push(node));
  for (const node of moved) {
    const track = clip.tracks.find(({ name }) => {
      const { nodeName, propertyName } = PropertyBinding.parseTrackName(name);
      return propertyName === 'position' && (nodeName === node.name || nodeName === node.uuid);
    });
    if (track?.getValueSize() !== 3 || !node.parent) continue;
    const space = node.parent.matrixWorld;
    const places = Array.from(track.times, (_, key) =>
      new Vector3().fromArray(track.values, 3 * key).applyMatrix4(space),
    );
    const offsets = places.map((place) => place.clone().sub(places[0]).setY(0));
    if (offsets[offsets.length - 1].length() > leastTravel) return { track, space, places, offsets };
  }
  return undefined;
}

/**
 * Takes the travel out of a clip, which then plays on the spot, since it is gambol that moves the body.
 * The model must stand at the origin, one unit high.
 */
export function takeTravel(clip: AnimationClip, model: Object3D): Travel | undefined {
  const found = travellingTrack(clip, model);
  if (!found) return undefined;
  const { track, space, places, offsets } = found;
  const back = space.clone().invert();
  // A loader may share one array among several tracks.
  track.values = Float32Array.from(
    places.flatMap((place, key) => place.sub(offsets[key]).applyMatrix4(back).toArray()),
  );
  const path = new LinearInterpolant(
    track.times,
    Float32Array.from(offsets.flatMap((offset) => offset.toArray())),
    3,
  );
  return (seconds) => new Vector3().fromArray(path.evaluate(seconds));
}
