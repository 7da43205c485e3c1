// A whole game's loop in a browser. It needs public/level.obj, and takes the feet from ?at=x,y,z.
import { Controls, init, Moveset, World } from 'gambol';
import { addScene } from 'gambol/three';
import * as three from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

const [level] = await Promise.all([new OBJLoader().loadAsync('level.obj'), init()]);
const [x, y, z] = (new URLSearchParams(location.search).get('at') ?? '0,0,0').split(',').map(Number);

const renderer = new three.WebGLRenderer({ canvas: document.getElementsByTagName('canvas')[0] });
const eye = new three.PerspectiveCamera(55, 16 / 9);
const figure = new three.Mesh(new three.CapsuleGeometry(0.3, 1).translate(0, 0.8, 0));
const scene = new three.Scene().add(level, figure);
scene.overrideMaterial = new three.MeshNormalMaterial({ flatShading: true });

const world = new World();
addScene(world, level);
const moveset = Moveset.preset('modern');
const hero = world.addCharacter({ moveset, position: { x, y, z } });
const camera = world.addCamera(hero);
const controls = new Controls(world, moveset);

/** @type {Record<string, import('gambol').MoveKey>} */
const moveKeys = { KeyW: 'forward', KeyS: 'back', KeyA: 'left', KeyD: 'right' };
onkeydown = onkeyup = ({ code, type }) => {
  if (code in moveKeys) controls.setKey(moveKeys[code], type === 'keydown');
  if (code === 'Space') controls.setButton('jump', type === 'keydown');
};

const timer = new three.Timer();
renderer.setAnimationLoop(() => {
  const seconds = timer.update().getDelta();
  controls.drive(hero, camera, seconds);
  world.advance(seconds); // Runs the fixed ticks that are due.

  const { position, rotation } = world.pose(hero); // Interpolated between them.
  figure.position.copy(position);
  figure.quaternion.copy(rotation);
  const view = world.view(camera);
  eye.position.copy(view.position);
  eye.up.copy(view.up);
  eye.lookAt(eye.position.clone().add(view.forward));
  renderer.render(scene, eye);

  for (const { name } of world.events()) document.getElementsByTagName('output')[0].value = name;
});
