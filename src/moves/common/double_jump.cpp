// Further jumps in the air. A press that another jump could use is left to that jump.
#include "gambol/event.hpp"
#include "moves/common/parabola.hpp"

namespace gambol {
namespace {

struct DoubleJump {
    double count, height, redirect;
    Button button;
    StateLink bounce, wall_jump;

    struct Memory {
        int used = 0;
    };

    /// Whether the body will meet a floor or a wall in time for another jump to take the press from the
    /// buffer.
    bool footing_ahead(const Actor& actor) const {
        const double time = (actor.ticks_in(actor.leniency.press_buffer) - 1) * actor.dt();
        const double drop = actor.gravity() * actor.gravity_scale * time * time / 2;
        const Vec3 way = actor.velocity() * time - unit_y * drop;
        if (time <= 0 || way.y >= 0) return false;
        const std::optional<Hit> floor = actor.cast({.to = way});
        if (floor && floor->normal.y >= cosine(actor.motor().slope_limit)) return true;
        if (!present(wall_jump) || actor.nearby_wall()) return false;
        const Vec3 front = unit_y * (actor.height() / 2) + normalized(horizontal(way)) * actor.motor().radius;
        return actor.cast({.from = front, .to = front + horizontal(way), .hits_one_way = false}).has_value();
    }

    Answer can_start(const Actor& actor, const Memory& memory) const {
        const bool spent = memory.used + 1 > count;
        return spent || actor.may_jump() || footing_ahead(actor) ? Answer::not_yet : Answer::yes;
    }

    void enter(Actor& actor, Memory& memory) const {
        ++memory.used;
        Vec3 level = horizontal(actor.velocity());
        if (actor.intent().moving()) {
            // Speed that already goes the stick's way is never lost.
            const Vec3 stick = actor.intent().move;
            const double speed = std::max(actor.run_speed(), dot(level, normalized(stick)));
            level = lerp(level, stick * speed, redirect);
        }
        actor.set_velocity(level + unit_y * actor.velocity().y);
        jump_up(actor, std::max(speed_to_rise(actor, height), actor.velocity().y));
    }

    /// A running state is never asked to start, so it takes the next press itself.
    void run(Actor& actor, Memory& memory) const {
        if (actor.pressed(button) && can_start(actor, memory) == Answer::yes) {
            actor.consume(button);
            enter(actor, memory);
        }
        rise(actor);
    }

    void refresh(Actor& actor, Memory& memory) const {
        if (memory.used != 0 && (supported(actor) || actor.in_state(bounce))) memory.used = 0;
    }

    static void declare(Declaration<DoubleJump>& module) {
        module.story(
            "The second jump in mid-air that many platformers have.",
            "A press in the air lifts the body by `height` from where it is, and turns the flight toward the "
            "stick by `redirect`. It never slows a faster rise. It leaves the press to a coyote jump, a wall "
            "jump, or a jump that the buffer will reach, so none is wasted just above the ground.\n\n"
            "A flight holds `count` of them, which the ground, water, a ladder, a ledge and a bounce pad "
            "give back.");
        module.property(&DoubleJump::count, {"count", Unit::none, 1, 0, 1000,
                                             "How many more jumps one flight holds: 2 makes a triple jump."});
        module.property(&DoubleJump::height,
                        {"height", Unit::length, 1.8, 0.01, 1000,
                         "How far each lifts the body from where it was, at any gravity."});
        module.property(
            &DoubleJump::redirect,
            {"redirect", Unit::none, 0.8, 0, 1,
             "How far it turns the flight toward the stick: 0 keeps the course, and 1 is a new start."});
        module.button(&DoubleJump::button, "button", "jump", "The button that jumps again.");
        module.link(&DoubleJump::bounce, "pad_bounce");
        module.link(&DoubleJump::wall_jump, "wall_jump");
        module.after<&DoubleJump::refresh>();
        StateSettings settings = jump_settings("air_jump", priority::air_jump);
        settings.demonstration = {{.seconds = 0.3, .buttons = {"jump"}},
                                  {.seconds = 0.1},
                                  {.seconds = 0.3, .buttons = {"button"}},
                                  {.seconds = 1}};
        module.state<&DoubleJump::run>(settings)
            .can_start<&DoubleJump::can_start>()
            .enter<&DoubleJump::enter>();
    }
};

}  // namespace

Module double_jump_module() { return make_module<DoubleJump>("double_jump", "Jumps again in the air."); }

}  // namespace gambol
