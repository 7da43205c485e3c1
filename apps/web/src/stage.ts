// The renderer, the lights and the sky: all of the picture but the level and the figure.
import * as three from 'three';

const horizon = '#d5eeff';
/** Metres from the figure within which things cast shadows. */
const shadowReach = 22;
const sunward = new three.Vector3(0.35, 1, 0.45).setLength(2 * shadowReach);

const skyVertex = `varying vec3 ray;
void main() { ray = position; gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.)).xyww; }`;

const skyFragment = `varying vec3 ray;
uniform bool inSpace;
float random(vec3 cell) { return fract(sin(dot(cell, vec3(17.3, 59.1, 91.7))) * 4375.85); }
float billows(vec2 at) { return sin(at.x + 1.7 * sin(at.y * .8)) * sin(at.y + 1.3 * sin(at.x * .7)); }
void main() {
  vec3 way = normalize(ray), colour;
  if (inSpace) {
    vec3 cell = floor(way * 70.);
    float star = step(.93, random(cell)) * (1. - smoothstep(.03, .2, length(fract(way * 70.) - .5)));
    colour = mix(vec3(.08, .09, .22), vec3(.27, .15, .38), .5 + .5 * billows(way.xy * 2. + way.z)) + star;
  } else {
    float height = abs(way.y);
    vec2 at = way.xz / (height + .14) * 2.2;
    float cloud = billows(at) + .4 * billows(at.yx * 2.7 + 4.) + .16 * billows(at * 7.1);
    colour = mix(vec3(.835, .933, 1.), vec3(.33, .63, .95), smoothstep(0., 1., sqrt(height) * 1.4));
    colour = mix(colour, vec3(1.), .9 * smoothstep(.3, .8, cloud) * smoothstep(.01, .12, height));
  }
  gl_FragColor = vec4(colour, 1.);
}`;

export class Stage {
  readonly scene = new three.Scene();
  readonly camera = new three.PerspectiveCamera(55, 1, 0.1, 2000);
  private readonly renderer: three.WebGLRenderer;
  private readonly sun = new three.DirectionalLight('#fff4e0', 1.5);
  private readonly inSpace = { value: false };
  private readonly haze = new three.Fog(horizon, 50, 320);

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new three.WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(1024);
    Object.assign(this.sun.shadow, { normalBias: 0.06, radius: 2, intensity: 0.8 });
    Object.assign(this.sun.shadow.camera, {
      left: -shadowReach,
      right: shadowReach,
      bottom: -shadowReach,
      top: shadowReach,
      far: 4 * shadowReach,
    });

    const sky = new three.Mesh(
      new three.BoxGeometry(),
      new three.ShaderMaterial({
        vertexShader: skyVertex,
        fragmentShader: skyFragment,
        uniforms: { inSpace: this.inSpace },
        side: three.BackSide,
      }),
    );
    sky.frustumCulled = false;
    sky.renderOrder = 1; // Last, so that only what shows of it is shaded.
    // A lamp on the camera keeps the side that is seen bright, on the far side of a planet too.
    const lamp = new three.DirectionalLight('#fff', 0.9);
    lamp.target.position.set(0.4, 0.6, -1);
    this.camera.add(lamp, lamp.target);
    this.scene.fog = this.haze;
    this.scene.add(
      sky,
      this.camera,
      this.sun,
      this.sun.target,
      new three.HemisphereLight('#e8f0ff', '#d8c0c8', 1.6),
    );
  }

  setSky(inSpace: boolean): void {
    this.inSpace.value = inSpace;
    this.haze.color.set(inSpace ? '#2a2050' : horizon);
  }

  draw(focus: three.Vector3): void {
    const { canvas, camera, renderer } = this;
    // Beyond two pixels to a point, a phone only gets warm.
    const size = new three.Vector2(canvas.clientWidth, canvas.clientHeight)
      .multiplyScalar(Math.min(devicePixelRatio, 2))
      .floor();
    if (canvas.width !== size.x || canvas.height !== size.y) renderer.setSize(size.x, size.y, false);
    camera.aspect = size.x / size.y;
    // gambol frames a wide picture, so a tall one is zoomed out to keep some of its width.
    camera.zoom = Math.min(1, Math.sqrt(camera.aspect));
    camera.updateProjectionMatrix();
    // Whole metres keep the shadows' edges from crawling on every frame.
    this.sun.target.position.copy(focus).round();
    this.sun.position.copy(this.sun.target.position).add(sunward);
    renderer.render(this.scene, camera);
  }
}

/** Frees what a level or a model holds on the graphics card. If it is drawn again, it is uploaded again. */
export function discard(thing: three.Object3D): void {
  thing.removeFromParent().traverse((part) => {
    if (!(part instanceof three.Mesh)) return;
    const { geometry, material } = part as three.Mesh;
    geometry.dispose();
    for (const value of [material].flat().flatMap<unknown>(Object.values)) {
      if (value instanceof three.Texture) value.dispose();
    }
  });
}
