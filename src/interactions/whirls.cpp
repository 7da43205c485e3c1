// Being drawn up a tornado, and down a whirlpool.
#include "interactions/rules.hpp"

namespace gambol {
namespace interactions {
namespace {

/// The way from the object's axis to the feet, turned by these steps.
Vec3 turned_offset(Vec3 offset, double steps) {
    const Angle angle = sm64::added(0, steps);
    const double sine = sm64::sine_of(angle), cosine = sm64::cosine_of(angle);
    return {offset.x * cosine + offset.z * sine, 0, offset.z * cosine - offset.x * sine};
}

/// How a whirlpool draws in and turns, by the distance from its axis. These are the game's curve, in its
/// units.
struct Suction {
    double distance, turn;

    static Suction at(double distance) {
        constexpr double outer = 256, inner = 28;
        if (distance >= outer) return {distance - 4, 2048};
        if (distance > inner) return {distance - 12 + distance / 32, std::trunc(7168 - 20 * distance)};
        return {core, 6144};
    }

    /// The distance after this share of one of the game's ticks.
    static double drawn_in(double distance, double pace) {
        return distance + (at(distance).distance - distance) * std::min(pace, 1.0);
    }

    static constexpr double core = 16;
};

struct Whirls : Part {
    double lift, top_rise, exit_rise, exit_speed, orbit, orbit_gain, top_orbit, spin_gain, top_spin, keep;
    double suction, drowning_ticks;

    struct Memory {
        double height = 0;  ///< Above the object, in units.
        double orbit = 0, spin = 0;
        double clock = 0;  ///< The ticks at the bottom of a whirlpool.
        /// How far from its axis the body would be, were no wall in the way. It sinks by this, as there is
        /// no other way out.
        double free_distance = measure::distance.highest;
    };

    void be_caught(Actor& actor, Memory& memory) const {
        const std::optional<ObjectView> object = engaged(actor);
        memory = {object ? Senses(actor).units(-object->pose.position.y) : 0, orbit};
        actor.launch(unit_y * (actor.grounded() ? 0 : actor.velocity().y));
        actor.emit(events::sound, 0, {}, shared(actor).engaged, "cry");
    }

    static void move_to(Actor& actor, const ObjectView& object, Vec3 offset, double height) {
        glide_by(actor, object.pose.position + offset + unit_y * Senses(actor).metres(height));
    }

    /// It gets past the tornado's rim in the time of a fall from its top.
    double clearing_speed(Actor& actor) const {
        const std::optional<ObjectView> tornado = engaged(actor);
        if (!tornado) return 0;
        const ObjectShape& shape = tornado->facts->shape;
        return (shape.radius + 2 * actor.motor().radius) * std::sqrt(actor.gravity() / (2 * shape.height));
    }

    void throw_out(Actor& actor, const Memory& memory) const {
        Limbs body(actor);
        body.set_rise(std::max(body.rise(), exit_rise));
        actor.spin = std::max(memory.spin, 1.0) * sm64::degrees_in_a_step * sm64::rate;
        actor.claim();
        if (actor.hand_over_now(rules->twirl)) return;
        // With no twirl to steer away in, it would drop straight back in.
        const double speed = std::max(body.metres_a_second(exit_speed), clearing_speed(actor));
        actor.set_velocity(sm64::along(body.want()) * speed + unit_y * actor.velocity().y);
        note_leaving(actor);
        actor.begin_flight({.maximum_cap = unlimited});
        actor.finish_now();
    }

    void rise(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        const std::optional<ObjectView> tornado = engaged(actor);
        if (body.rise() < top_rise) body.set_rise(body.rise() + lift * body.pace);
        memory.height = std::max(memory.height + body.rise() * body.pace, 0.0);
        if (!tornado || memory.height > on_grid(body.units(tornado->facts->shape.height)))
            return throw_out(actor, memory);
        if (memory.orbit < top_orbit) memory.orbit += orbit_gain * body.pace;
        if (memory.spin < top_spin) memory.spin += spin_gain * body.pace;
        const Vec3 offset = -horizontal(tornado->pose.position);
        const Vec3 next = turned_offset(offset, memory.orbit * body.pace) * body.paced(keep);
        move_to(actor, *tornado, has_floor_at(actor, next - offset) ? next : offset, memory.height);
    }

    void sink(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        const std::optional<ObjectView> pool = engaged(actor);
        if (!pool) return actor.finish_now();
        const Vec3 offset = -horizontal(pool->pose.position);
        const double distance = body.units(length(offset));
        memory.height += body.rise() * body.pace;
        constexpr double at_the_core = Suction::core + 0.1;
        const double nearest = std::min(distance, memory.free_distance);
        if (memory.height < 0 && nearest < at_the_core) memory.clock += body.pace;
        memory.free_distance = Suction::drawn_in(nearest, body.pace);
        memory.height = std::max(memory.height, 0.0);

        const Suction pull = Suction::at(distance);
        const double next = Suction::drawn_in(distance, body.pace);
        const Vec3 way =
            turned_offset(distance < 1 ? body.ahead() : normalized(offset), pull.turn * body.pace);
        body.set_rise(-suction / (memory.free_distance + Suction::core));
        actor.set_facing(heading(-way));
        move_to(actor, *pool, way * body.metres(next), memory.height);
        if (memory.clock >= drowning_ticks) actor.hand_over(rules->health->dying);
    }

    static void declare(Declaration<Whirls>& module) {
        using namespace measure;
        module.story(
            "Super Mario 64's tornadoes and whirlpools.",
            "A tornado takes the body round and up, faster and faster, and throws it out of its top: into "
            "`sm64_twirl` if the moveset has it, and otherwise clear of the rim along the stick.\n\n"
            "A whirlpool draws it in and down, and kills it after `drowning_ticks` at the bottom. There is "
            "no control in either, and nothing draws a character out of a whirlpool.");
        join(module);
        declare_figures(
            module,
            {{&Whirls::lift, "lift", gain, 1, "How fast a tornado gathers the rise."},
             {&Whirls::top_rise, "top_rise", speed, 60, "The rise at which that ends."},
             {&Whirls::exit_rise, "exit_rise", speed, 20, "The least rise out of its top."},
             {&Whirls::exit_speed, "exit_speed", speed, 30,
              "The speed out of it along the stick, for a moveset with no twirl."},
             {&Whirls::orbit, "orbit", turning, 1024, "How fast it first takes the body round."},
             {&Whirls::orbit_gain, "orbit_gain", number, 256, "The steps a tick that this gains in a tick."},
             {&Whirls::top_orbit, "top_orbit", turning, 4096, "The rate at which that ends."},
             {&Whirls::spin_gain, "spin_gain", number, 256,
              "The steps a tick that the body's own spin gains in a tick."},
             {&Whirls::top_spin, "top_spin", turning, 12288, "The spin at which that ends."},
             {&Whirls::keep, "keep", share, 0.95,
              "The share of the distance from its axis that is left after a tick."},
             {&Whirls::suction, "suction", number, 640,
              "A whirlpool draws down at this, over the distance from its axis plus 16."},
             {&Whirls::drowning_ticks, "drowning_ticks", ticks, 17,
              "How long the body lasts at its bottom."}});
        module
            .state<&Whirls::rise>(state_of("tornado", rank::scene, airborne | invulnerable, Animation::spin))
            .enter<&Whirls::be_caught>();
        module
            .state<&Whirls::sink>(
                state_of("whirlpool", rank::scene, airborne | invulnerable, Animation::spin))
            .enter<&Whirls::be_caught>();
    }
};

}  // namespace
}  // namespace interactions

Module whirls_module() {
    return make_module<interactions::Whirls>("whirls", "Is carried up by tornadoes, and down by whirlpools.");
}

}  // namespace gambol
