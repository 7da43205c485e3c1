// gambol: the character, controls and camera of a platformer. Await init(), and then make a World.
export type { Actor } from './actor.js';
export type { CharacterSettings, PlayerInput } from './actors.js';
export { Controls } from './controls.js';
export { GambolError } from './errors.js';
export * from './generated/constants.js';
// The names below take the place of any that this also has.
export type * from './generated/types.js';
export { bodyOfHost } from './host.js';
export type { HostId, HostTriangles, HostWorld } from './host.js';
export { Mesh } from './mesh.js';
export { defineModule } from './module.js';
export type { Hook, Module, ModuleDeclaration, PropertyDeclaration, StateDeclaration } from './module.js';
export { Moveset } from './moveset.js';
export type { Description, Property, PropertyValue } from './moveset.js';
export { init, version } from './runtime.js';
export type { Source } from './runtime.js';
export { objectTypes } from './stage.js';
export type { BodySettings, CameraVolumeSettings, Hit, Placement, WorldSettings } from './stage.js';
export { World } from './world.js';
export type { Characters, MotionArrays, PoseArrays, TickHooks } from './world.js';
