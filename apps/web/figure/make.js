// Writes the lamb as a skinned GLB: node figure/make.js FILE
import { Document, NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import {
  Color,
  CylinderGeometry,
  Euler,
  MathUtils,
  Matrix4,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';

import { balls, bones, tubes } from './body.js';
import { clips } from './clips.js';

const document = new Document();
const buffer = document.createBuffer();
const scene = document.createScene();
document.getRoot().setDefaultScene(scene);
document.createExtension(KHRMeshQuantization).setRequired(true);

/** Makes a function give the same result for equal arguments, so that the file holds each thing once. */
function shared(make) {
  const made = new Map();
  return (...values) => {
    const key = JSON.stringify(values);
    if (!made.has(key)) made.set(key, make(...values));
    return made.get(key);
  };
}

// Numbers are rounded to what the eye can tell, since the page's size is counted after gzip.
const millimetres = (values) => values.map((value) => Math.round(value * 1000) / 1000);
const store = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
const floats = shared((type, values) =>
  store(
    type,
    Float32Array.from(values, (value) => Math.round(value * 1024) / 1024),
  ),
);
const fractions = shared((type, values) =>
  store(
    type,
    Int8Array.from(values, (value) => Math.round(value * 127)),
  ).setNormalized(true),
);
const indices = shared((values) => store('SCALAR', Uint8Array.from(values)));
const material = shared((colour) =>
  document
    .createMaterial()
    .setBaseColorFactor([...millimetres(new Color(colour).toArray()), 1])
    .setMetallicFactor(0)
    .setRoughnessFactor(0.8),
);

function primitiveOf(geometry, colour, positions) {
  return document
    .createPrimitive()
    .setMaterial(material(colour))
    .setIndices(indices([...geometry.index.array]))
    .setAttribute('POSITION', positions('VEC3', [...geometry.attributes.position.array]))
    .setAttribute('NORMAL', fractions('VEC3', [...geometry.attributes.normal.array]));
}

const places = Object.fromEntries(bones.map(([name, , place]) => [name, new Vector3(...place)]));
const within = (bone, place) =>
  millimetres(place.map((value, axis) => value - (places[bone]?.getComponent(axis) ?? 0)));
const joints = {};

function addSkeleton() {
  const skin = document.createSkin();
  for (const [name, parent, place] of bones) {
    joints[name] = document.createNode(name).setTranslation(within(parent, place));
    (joints[parent] ?? scene).addChild(joints[name]);
    skin.addJoint(joints[name]);
  }
  const inverses = bones.flatMap(
    ([name]) => new Matrix4().setPosition(places[name].clone().negate()).elements,
  );
  return skin.setInverseBindMatrices(floats('MAT4', inverses));
}

function tubeOf({ colour, bones: pair, from, to, radii }) {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const along = end.clone().sub(start).normalize();
  const geometry = new CylinderGeometry(1, 1, start.distanceTo(end), 8, 5, true)
    .scale(radii[0], 1, radii[1])
    .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along))
    .translate(...start.lerp(end, 0.5));
  const bendLength = 0.09; // On each side of the joint.
  const numbers = pair.map((bone) => bones.findIndex(([name]) => name === bone));
  const [influences, weights] = [[], []];
  for (let vertex = 0; vertex < geometry.attributes.position.count; ++vertex) {
    const past = new Vector3()
      .fromBufferAttribute(geometry.attributes.position, vertex)
      .sub(places[pair[1]])
      .dot(along);
    const second = Math.round(255 * MathUtils.smoothstep(past, -bendLength, bendLength));
    influences.push(second < 255 ? numbers[0] : 0, second > 0 ? numbers[1] : 0, 0, 0);
    weights.push(255 - second, second, 0, 0);
  }
  return primitiveOf(geometry, colour, floats)
    .setAttribute('JOINTS_0', store('VEC4', Uint8Array.from(influences)))
    .setAttribute('WEIGHTS_0', store('VEC4', Uint8Array.from(weights)).setNormalized(true));
}

/** A bone's turn in a pose, as a quaternion. */
function turnOf(pose, bone) {
  const [x = 0, y = 0, z = 0] = pose[bone] ?? pose[bone.replace(/[LR]$/, '')] ?? [];
  const mirror = bone.endsWith('R') ? -1 : 1;
  return new Quaternion()
    .setFromEuler(new Euler(...[x, y * mirror, z * mirror].map(MathUtils.degToRad)))
    .toArray();
}

function addClip(name, { seconds, keys, pose }) {
  const animation = document.createAnimation(name);
  const progress = Array.from({ length: keys }, (_, key) => key / (keys - 1));
  const addTrack = (bone, path, rest, valueIn) => {
    const values = progress.map((t) => valueIn(pose(t)));
    const allAre = (other) => values.every((value) => String(value) === String(other));
    if (allAre(rest)) return;
    const [times, kept] = allAre(values[0]) ? [[1], [values[0]]] : [progress, values];
    const sampler = document
      .createAnimationSampler()
      .setInput(
        floats(
          'SCALAR',
          times.map((t) => t * seconds),
        ),
      )
      .setOutput(path === 'rotation' ? fractions('VEC4', kept.flat()) : floats('VEC3', kept.flat()));
    const channel = document
      .createAnimationChannel()
      .setTargetNode(joints[bone])
      .setTargetPath(path)
      .setSampler(sampler);
    animation.addSampler(sampler).addChannel(channel);
  };
  for (const [bone] of bones) addTrack(bone, 'rotation', [0, 0, 0, 1], (now) => turnOf(now, bone));
  addTrack('hips', 'translation', places.hips.toArray(), ({ lift = 0 }) => [0, places.hips.y + lift, 0]);
  addTrack('root', 'translation', [0, 0, 0], ({ travel = 0 }) => [0, 0, travel]);
}

const skin = addSkeleton();
const limbs = document.createMesh();
for (const tube of tubes) limbs.addPrimitive(tubeOf(tube));
scene.addChild(document.createNode('lamb').setMesh(limbs).setSkin(skin));

const sphere = shared((colour) =>
  document.createMesh().addPrimitive(primitiveOf(new SphereGeometry(1, 16, 10), colour, fractions)),
);
for (const { bone, colour, place, radii } of balls) {
  joints[bone].addChild(
    document.createNode().setMesh(sphere(colour)).setTranslation(within(bone, place)).setScale(radii),
  );
}
for (const [name, clip] of Object.entries(clips)) addClip(name, clip);

await new NodeIO()
  .registerExtensions([KHRMeshQuantization])
  .setVertexLayout('separate')
  .write(process.argv[2], document);
