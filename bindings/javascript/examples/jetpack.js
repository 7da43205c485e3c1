import { defineModule, init } from 'gambol';

await init();

export const jetpack = defineModule({
  name: 'jetpack',
  summary: 'Climbs while its button is held.',
  properties: {
    thrust: { unit: 'acceleration', initial: 30, highest: 1000, meaning: 'How fast a fall is ended.' },
    climb_speed: { unit: 'speed', initial: 6, highest: 100, meaning: 'The fastest climb.' },
    fuel: { unit: 'time', initial: 1, highest: 600, meaning: 'How long a full tank burns.' },
    button: { kind: 'button', choices: ['jet'], meaning: 'The button that fires it while held.' },
  },
  memory: ['burnt'], // Ticks of fuel.
  after(actor, _, tank) {
    if (actor.report().grounded) tank.burnt = 0;
  },
  states: {
    jetpack: {
      priority: 50, // Above the jump's 40, so that it can cut into one.
      traits: ['airborne'],
      animation: 'fly',
      trigger: 'button',
      canStart: (actor, { fuel }, tank) => tank.burnt < Math.round(fuel / actor.report().dt),
      enter(actor) {
        const { grounded, velocity } = actor.report();
        if (grounded) actor.launch({ ...velocity, y: 0 });
        actor.beginFlight();
        actor.emit('jetpack_lit');
      },
      run(actor, { thrust, climb_speed, fuel, button }, tank) {
        const { dt } = actor.report();
        if (!actor.held(button) || tank.burnt >= Math.round(fuel / dt)) return actor.finish({ now: true });
        ++tank.burnt;
        actor.steer();
        const { velocity } = actor.report();
        actor.setVelocity({ ...velocity, y: Math.min(velocity.y + thrust * dt, climb_speed) });
        actor.moveInAir();
      },
    },
  },
});
