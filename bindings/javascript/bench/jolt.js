// Jolt's CharacterVirtual as a controller of the workload, set up as in the native benchmark.
import * as plain from './plain.js';

// Only the build for threads has SIMD. It is given none.
const { default: load } = import.meta.url.endsWith('?simd')
  ? await import('jolt-physics/wasm-compat-multithread')
  : await import('jolt-physics/wasm-compat');
const Jolt = await load();

/** @param {import('./wander.js').Workload} workload */
function meshShape(workload) {
  const vertices = new Jolt.VertexList();
  const vertex = new Jolt.Float3(0, 0, 0);
  for (let at = 0; at < workload.positions.length; at += 3) {
    [vertex.x, vertex.y, vertex.z] = workload.positions.subarray(at, at + 3);
    vertices.push_back(vertex);
  }
  const triangles = new Jolt.IndexedTriangleList();
  const indices = plain.weldedIndices(workload);
  triangles.resize(indices.length / 3);
  indices.forEach((index, at) => triangles.at(Math.floor(at / 3)).set_mIdx(at % 3, index));
  const settings = new Jolt.MeshShapeSettings(vertices, triangles, new Jolt.PhysicsMaterialList());
  settings.mMaxTrianglesPerLeaf = 4; // Its fastest to query.
  const shape = settings.Create().Get();
  for (const list of [vertices, triangles]) Jolt.destroy(list);
  return shape;
}

/** @param {import('./wander.js').Workload} workload */
function levelOf(workload) {
  const settings = new Jolt.JoltSettings();
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
  settings.mMaxWorkerThreads = 0;
  const level = new Jolt.JoltInterface(settings);
  const place = /** @type {const} */ ([new Jolt.RVec3(0, 0, 0), new Jolt.Quat(0, 0, 0, 1)]);
  const body = new Jolt.BodyCreationSettings(meshShape(workload), ...place, Jolt.EMotionType_Static, 0);
  level.GetPhysicsSystem().GetBodyInterface().CreateAndAddBody(body, Jolt.EActivation_DontActivate);
  level.GetPhysicsSystem().OptimizeBroadPhase();
  return level;
}

function characterSettings() {
  const settings = new Jolt.CharacterVirtualSettings();
  settings.mShape = new Jolt.CapsuleShape(plain.height / 2 - plain.radius, plain.radius);
  settings.mShapeOffset = new Jolt.Vec3(0, plain.height / 2, 0);
  settings.mSupportingVolume = new Jolt.Plane(new Jolt.Vec3(0, 1, 0), -plain.radius);
  settings.mMaxSlopeAngle = plain.slopeLimit;
  settings.mBackFaceMode = Jolt.EBackFaceMode_IgnoreBackFaces;
  return settings;
}

const velocity = new Jolt.Vec3(0, 0, 0);
const pull = new Jolt.Vec3(0, -plain.gravity, 0);
const place = new Jolt.RVec3(0, 0, 0);
const update = new Jolt.ExtendedUpdateSettings();
update.mStickToFloorStepDown = new Jolt.Vec3(0, -plain.groundSnap, 0);
update.mWalkStairsStepUp = new Jolt.Vec3(0, plain.stepHeight, 0);
const broadLayers = new Jolt.BroadPhaseLayerFilter();
const objectLayers = new Jolt.ObjectLayerFilter();
const bodies = new Jolt.BodyFilter();
const shapes = new Jolt.ShapeFilter();

/**
 * Jolt slides the velocity along a slope. Uphill, this adds what that takes from its flat part.
 * @param {InstanceType<typeof Jolt.Vec3>} normal @param {number} x @param {number} lift @param {number} z
 */
function setOnSlope(normal, x, lift, z) {
  const downX = normal.GetX();
  const level = normal.GetY();
  const downZ = normal.GetZ();
  const wedged = level < Math.cos(plain.slopeLimit);
  const share = wedged ? 0 : Math.min(x * downX + z * downZ, 0) / (level * level);
  velocity.Set(x + share * downX, lift, z + share * downZ);
}

/** @param {import('./wander.js').Workload} workload @returns {import('./wander.js').Controller} */
export function build(workload) {
  const level = levelOf(workload);
  const scratch = level.GetTempAllocator();
  const settings = characterSettings();
  const upright = new Jolt.Quat(0, 0, 0, 1);
  const runners = workload.starts.map(({ x, y, z }) => {
    place.Set(x, y, z);
    const body = new Jolt.CharacterVirtual(settings, place, upright, level.GetPhysicsSystem());
    return { body, lift: 0, grounded: false };
  });

  /** @type {import('./wander.js').Controller['step']} */
  function step({ moves, buttons, positions, grounded }) {
    runners.forEach((runner, row) => {
      const { body } = runner;
      const x = moves[2 * row] * plain.runSpeed;
      const z = moves[2 * row + 1] * plain.runSpeed;
      runner.lift = plain.nextLift(runner.lift, runner.grounded, buttons[row] === 1);
      if (runner.grounded && runner.lift < 0) setOnSlope(body.GetGroundNormal(), x, runner.lift, z);
      else velocity.Set(x, runner.lift, z);
      body.SetLinearVelocity(velocity);
      body.ExtendedUpdate(plain.tickLength, pull, update, broadLayers, objectLayers, bodies, shapes, scratch);
      const feet = body.GetPosition();
      positions[3 * row] = feet.GetX();
      positions[3 * row + 1] = feet.GetY();
      positions[3 * row + 2] = feet.GetZ();
      runner.grounded = runner.lift <= 0 && body.GetGroundState() === Jolt.EGroundState_OnGround;
      grounded[row] = runner.grounded ? 1 : 0;
    });
  }

  /** @type {import('./wander.js').Controller['respawn']} */
  function respawn(row, { x, y, z }) {
    place.Set(x, y, z);
    runners[row].body.SetPosition(place);
    runners[row].body.RefreshContacts(broadLayers, objectLayers, bodies, shapes, scratch);
    Object.assign(runners[row], { lift: 0, grounded: false });
  }

  function dispose() {
    for (const { body } of runners) Jolt.destroy(body);
    Jolt.destroy(level);
  }
  return { step, respawn, dispose };
}
