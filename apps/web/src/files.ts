// Reads a user's level or model with three.js's loaders. Nothing leaves the browser, and nothing is fetched.
import {
  type AnimationClip,
  LoadingManager,
  Mesh,
  type Object3D,
  SkinnedMesh,
  type MeshStandardMaterial,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

import { paints } from './paint.js';

export interface Loaded {
  scene: Object3D;
  animations: AnimationClip[];
}

export const mainFileOf = (files: File[]) => files.find(({ name }) => /\.(glb|gltf|obj)$/i.test(name));

export function meshesOf(scene: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  scene.traverse((part) => part instanceof Mesh && meshes.push(part as Mesh));
  return meshes;
}

export const isModel = ({ scene }: Loaded) => meshesOf(scene).some((mesh) => mesh instanceof SkinnedMesh);

/** Gives the checkered paint to a level's meshes that have no picture or colour, whose shape would not show. */
export function dress(level: Object3D): Object3D {
  for (const mesh of meshesOf(level)) {
    const isBare = ({ map, color, vertexColors, userData }: MeshStandardMaterial) =>
      !map &&
      !vertexColors &&
      color.r === color.g &&
      color.g === color.b &&
      Object.keys(userData).length === 0;
    mesh.receiveShadow = true;
    if (!([mesh.material].flat() as MeshStandardMaterial[]).every(isBare)) continue;
    if (!mesh.geometry.hasAttribute('normal')) mesh.geometry.computeVertexNormals();
    mesh.material = paints.imported;
  }
  return level;
}

/** Stands in for a missing picture, so that the rest still loads: one white pixel. */
function blankPicture(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  canvas.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.of(255, 255, 255, 255), 1), 0, 0);
  return canvas.toDataURL();
}

/** The buffers and pictures that a glTF names are looked for among the files that came with it. */
async function readGltf(main: File, files: File[]): Promise<Loaded> {
  const urls = new Map(files.map((file) => [file.name, URL.createObjectURL(file)]));
  const manager = new LoadingManager().setURLModifier((url) => {
    if (/^(data|blob):/.test(url)) return url;
    const name = decodeURIComponent(url.replace(/.*[/\\]/, ''));
    const found = urls.get(name) ?? (/\.(png|jpe?g|webp|avif)$/i.test(name) && blankPicture());
    if (!found) throw new Error(`it needs ${name}: drop the two together`);
    return found;
  });
  try {
    return await new GLTFLoader(manager).parseAsync(await main.arrayBuffer(), '');
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError || error instanceof TypeError) {
      throw new Error('it is damaged, or is not a glTF file', { cause: error });
    }
    const compression = /draco|meshopt|ktx2/i.exec(String(error))?.[0];
    throw compression ? new Error(`it is compressed with ${compression}: export it without`) : error;
  } finally {
    urls.forEach((url) => {
      URL.revokeObjectURL(url);
    });
  }
}

export async function read(main: File, files: File[]): Promise<Loaded> {
  const isObj = /\.obj$/i.test(main.name);
  const loaded = isObj
    ? { scene: new OBJLoader().parse(await main.text()), animations: [] }
    : await readGltf(main, files);
  // A glTF need not have a scene.
  const meshes = (loaded.scene ? meshesOf(loaded.scene) : []).filter(({ geometry }) =>
    geometry.hasAttribute('position'),
  );
  if (meshes.length === 0) throw new Error('it has no triangles');
  for (const mesh of meshes) {
    if (!mesh.geometry.attributes.position.array.every(Number.isFinite))
      throw new Error('one of its corners is not a number');
  }
  return loaded;
}
