// A module of your own, in one file: a jetpack on a button of its own, with a tank that refills on the
// ground. Its properties, its state, its button and its place in snapshots all follow from declare().
#include <algorithm>
#include <cstdio>
#include <gambol/gambol.hpp>

namespace {

using gambol::Actor;
using gambol::Answer;
using gambol::Unit;

struct Jetpack {
    double thrust, climb_speed, fuel;
    gambol::Button button;

    struct Memory {
        int burnt = 0;  ///< Ticks of fuel.
    };

    bool firing(const Actor& actor, const Memory& tank) const {
        return actor.held(button) && tank.burnt < actor.ticks_in(fuel);
    }

    Answer can_start(const Actor& actor, const Memory& tank) const {
        return firing(actor, tank) ? Answer::yes : Answer::no;
    }

    static void ignite(Actor& actor) {
        if (actor.grounded()) actor.launch(gambol::horizontal(actor.velocity()));
        actor.begin_flight();
        actor.emit("jetpack_lit");
    }

    /// Steering is left to the air-movement module, so the jetpack handles like the rest of any moveset.
    void fly(Actor& actor, Memory& tank) const {
        if (!firing(actor, tank)) {
            actor.finish_now();
            return;
        }
        ++tank.burnt;
        actor.steer();
        gambol::Vec3 velocity = actor.velocity();
        velocity.y = gambol::move_toward(velocity.y, climb_speed, thrust * actor.dt());
        actor.set_velocity(velocity);
        actor.move_in_air();
    }

    static void refuel(Actor& actor, Memory& tank) {
        if (actor.grounded()) tank.burnt = 0;
    }

    static void declare(gambol::Declaration<Jetpack>& module) {
        module.story("The jetpacks of arcade games.",
                     "Hold the button, on the ground or in the air. `thrust` turns any fall into a climb at "
                     "`climb_speed`, and the air-movement module steers. It ends when the button is let go "
                     "or the `fuel` is burnt, and the ground fills the tank.");
        module.property(&Jetpack::thrust,
                        {"thrust", Unit::acceleration, 30, 0, 1000, "How fast a fall turns into a climb."});
        module.property(&Jetpack::climb_speed, {"climb_speed", Unit::speed, 6, 0, 100, "The fastest climb."});
        module.property(&Jetpack::fuel, {"fuel", Unit::time, 1, 0, 600, "How long a full tank burns."});
        module.button(&Jetpack::button, "button", "jet", "The button that fires it while held.");
        module.after<&refuel>();
        module
            .state<&Jetpack::fly>({.name = "jetpack",
                                   .priority = 50,  // Above the jump's 40, so that it can cut into one.
                                   .traits = gambol::airborne,
                                   .animation = gambol::Animation::fly,
                                   .trigger = "button",
                                   .demonstration = {{.seconds = 3, .buttons = {"button"}}, {.seconds = 1}}})
            .can_start<&Jetpack::can_start>()
            .enter<&ignite>();
    }
};

void require(const gambol::Status& status) {
    if (!status) gambol::abort_with(status.error());
}

}  // namespace

int main() {
    gambol::Moveset moveset = *gambol::preset("modern");
    require(moveset.add(gambol::make_module<Jetpack>("jetpack", "Climbs while its button is held.")));
    require(moveset.set("jetpack.fuel", "1500 ms"));

    gambol::World world;
    if (!world.add_body({.mesh = *gambol::Mesh::box({20, 1, 20}), .position = {0, -0.5, 0}})) return 1;
    const gambol::Character hero = *world.add_character({.moveset = moveset});

    gambol::Input input;
    input.hold(*moveset.button("jet"));
    require(world.set_input(hero, input));

    double burn = 0;
    double peak = 0;
    while (static_cast<double>(world.tick()) < 4 * world.rate()) {
        world.step();
        const gambol::Report report = *world.report(hero);
        if (report.state == "jetpack") burn += 1 / world.rate();
        peak = std::max(peak, report.position.y);
    }
    std::printf("burned for %.2f s and peaked at %.2f m\n", burn, peak);

    // It climbs 0.6 m while it gathers speed, 7.8 m at 6 m/s, and 0.9 m more once the tank is dry.
    const bool as_expected = std::abs(burn - 1.5) < 0.001 && std::abs(peak - 9.3) < 0.02;
    return as_expected && world.report(hero)->grounded ? 0 : 1;
}
