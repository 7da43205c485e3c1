// The checkered paint of the courses. Its squares are a metre wide, so that distances can be read off the ground.
import { Color, DoubleSide, MeshLambertMaterial } from 'three';

const declarations =
  'varying vec3 place, outward; uniform vec3 top; uniform float fringe; uniform bool inWorld;\n';

const checker = `
  vec3 axes = abs(normalize(outward));
  vec2 cell = axes.y >= max(axes.x, axes.z) ? place.xz : axes.x > axes.z ? place.zy : place.xy;
  // The squares fade out before they are small enough to shimmer.
  vec2 waves = clamp(sin(PI * cell) / (PI * fwidth(cell) + 1e-4), -1., 1.);
  float squares = waves.x * waves.y * (1. - smoothstep(.2, .6, length(fwidth(cell))));
  bool fringed = abs(place.y) < fringe * (.7 + .3 * abs(sin(PI * cell.x)));
  diffuseColor.rgb = (outward.y > .6 || fringed ? top : diffuse) * (.92 + .08 * squares);
`;

const placing = `$&
  mat4 space = inWorld ? modelMatrix : mat4(1.);
  place = (space * vec4(position, 1.)).xyz;
  outward = normalize(mat3(space) * normal);
`;

/**
 * `top` is the colour of what faces up, and hangs down by `fringe` metres from the mesh's origin.
 * The squares move with the mesh, unless they are `inWorld`, which suits one of any scale or rotation.
 */
export function paint(side: string, top = side, { fringe = 0, inWorld = false } = {}): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ color: side, side: DoubleSide });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, {
      top: { value: new Color(top) },
      fringe: { value: fringe },
      inWorld: { value: inWorld },
    });
    shader.vertexShader = declarations + shader.vertexShader.replace('#include <begin_vertex>', placing);
    shader.fragmentShader =
      declarations + shader.fragmentShader.replace('#include <color_fragment>', checker);
  };
  return material;
}

export const paints = {
  turf: paint('#e9b48a', '#6cc04e', { fringe: 0.45 }),
  earth: paint('#e9b48a', '#6cc04e'),
  imported: paint('#e9b48a', '#6cc04e', { inWorld: true }),
  grass: paint('#6cc04e'),
  stone: paint('#f2cba4'),
  rock: paint('#b98a7c'),
  roof: paint('#8c6cf0'),
  moving: paint('#ffc21c'),
  shelf: paint('#ff82b4'),
  bouncy: paint('#f0483c'),
  ice: paint('#b4e4ff'),
};
