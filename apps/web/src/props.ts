// The small things that are drawn and never collided with: coins, dust, the thrown cap and the figure's shadow.
import type { Cap, GameEvent, GameObject, Vec3 } from 'gambol';
import * as three from 'three';

const gold = new three.MeshPhongMaterial({ color: '#ffc400', emissive: '#6a4000', specular: '#ffe9a0' });
const coin = new three.Mesh(
  new three.LatheGeometry(
    [
      [0, -3],
      [22, -3],
      [24, -6],
      [32, -6],
      [32, 6],
      [24, 6],
      [22, 3],
      [0, 3],
    ].map(([x, y]) => new three.Vector2(x / 100, y / 100)),
    20,
  )
    .rotateX(Math.PI / 2)
    .translate(0, 0.32, 0),
  gold,
);
coin.castShadow = true;

const puff: three.Mesh = new three.Mesh(
  new three.SphereGeometry(0.15, 8, 6),
  new three.MeshLambertMaterial({ emissive: '#777' }),
);
const puffSeconds = 0.45;
const puffsFor: Record<string, number | undefined> = {
  step: 1,
  jumped: 3,
  landed: 6,
  pounded: 12,
  collected: 7,
};

const brim = new three.CylinderGeometry(0.12, 0.4, 0.18, 16);
const disc = new three.CircleGeometry(0.4, 20).rotateX(-Math.PI / 2);
const shade = new three.MeshBasicMaterial({
  color: '#001',
  transparent: true,
  opacity: 0.25,
  depthWrite: false,
});

export class Props {
  readonly root = new three.Group();
  private readonly coins = new Map<GameObject, three.Object3D>();
  private readonly puffs = new Set<{ mesh: three.Mesh; velocity: three.Vector3; age: number }>();
  private readonly cap = new three.Mesh(brim, gold);
  private readonly shadow = new three.Mesh(disc, shade);

  constructor() {
    this.root.add(this.cap, this.shadow);
  }

  /** A coin that has no mesh of its own gets one. */
  addCoin(object: GameObject, node: three.Object3D): void {
    if (!(node instanceof three.Mesh) && node.children.length === 0) node.add(coin.clone());
    this.coins.set(object, node);
  }

  get coinCount(): string {
    const taken = [...this.coins.values()].filter((node) => !node.visible).length;
    return this.coins.size > 0 ? `● ${taken}/${this.coins.size}` : '';
  }

  react({ name, object, position }: GameEvent, up: Vec3): void {
    const taken = name === 'collected' ? this.coins.get(object) : undefined;
    if (taken) taken.visible = false;
    const count = puffsFor[name] ?? 0;
    for (let index = 0; index < count; ++index) {
      const mesh = puff.clone();
      mesh.position.copy(taken?.getWorldPosition(mesh.position) ?? position);
      if (taken) mesh.material = gold;
      const velocity = new three.Vector3()
        .randomDirection()
        .cross(up)
        .setLength(count / 3)
        .add(up);
      this.puffs.add({ mesh, velocity, age: 0 });
      this.root.add(mesh);
    }
  }

  update(seconds: number, cap: Partial<Cap>): void {
    const coinTurnRate = 3; // Radians a second.
    for (const node of this.coins.values()) node.rotateY(coinTurnRate * seconds);
    for (const one of this.puffs) {
      one.age += seconds;
      one.mesh.position.addScaledVector(one.velocity, seconds);
      one.mesh.scale.setScalar(1 - (one.age / puffSeconds) ** 2);
      if (one.age >= puffSeconds && this.puffs.delete(one)) one.mesh.removeFromParent();
    }
    this.cap.visible = cap.phase !== undefined && cap.phase !== 'worn';
    if (cap.position && cap.up) stand(this.cap, cap.position, cap.up);
  }

  /** The sun's shadow falls aside. This one falls straight down, and shows where a jump will land. */
  dropShadow(feet: Vec3, up: Vec3, distance = 0): void {
    const clearance = 0.03; // Or it flickers against the ground.
    this.shadow.visible = distance > clearance;
    stand(this.shadow, feet, up).translateY(clearance - distance);
  }
}

function stand(thing: three.Object3D, place: Vec3, up: Vec3): three.Object3D {
  thing.position.copy(place);
  thing.quaternion.setFromUnitVectors(thing.up, new three.Vector3().copy(up));
  return thing;
}
