// Catching a pole, climbing it, and standing on its top. The pole is found afresh on every tick, so it may
// move.
#include "interactions/rules.hpp"

namespace gambol {
namespace interactions {
namespace {

struct Pole : Part {
    double slow_speed, slow_ticks, spin, spin_per_speed, spin_keep, slow_spin, settling_ticks;
    double top_gap, flip_ticks, flip_height, climb_stick, flip_stick, stop_stick, climb_divisor, view_turn;
    double stick_turn, slide_gain, slide_spin, slide_divisor, drop_speed, jump_speed, jump_away;
    bool pulls_up;
    StateLink holding, climbing, flipping, on_top, rebound, wall_kick, pole_jump;

    struct Memory {
        double height = 0;  ///< Of the feet on the pole, in units.
        double spin = 0;
        double clock = 0;   ///< The ticks since a fast grab's spin became slow; below 0 in a slow grab.
        double rising = 0;  ///< 1 for a flip on to the top.
    };

    static double length_of(const Senses& body, const ObjectView& pole) {
        return body.units(pole.facts->shape.height - pole.facts->shape.down);
    }
    double top_of(const Senses& body, const ObjectView& pole) const {
        return length_of(body, pole) - top_gap;
    }
    bool is_at_top(Actor& actor, const Memory& memory) const {
        const std::optional<ObjectView> pole = engaged(actor);
        return pole && memory.height >= top_of(Senses(actor), *pole);
    }

    /// Puts the feet on the axis, `lift` above their height. False if the pole has been left instead.
    bool cling(Actor& actor, Memory& memory, double lift = 0) const {
        const Senses body(actor);
        const std::optional<ObjectView> pole = engaged(actor);
        actor.set_velocity({});
        actor.set_grounded(false);
        if (pole) {
            memory.height = std::min(memory.height, top_of(body, *pole));
            const Vec3 way = pole->pose.position + unit_y * body.metres(memory.height + lift);
            const Moved moved = actor.fly(way, {.skims = way.y >= 0});
            if (moved.hit_ceiling) memory.height -= body.units(way.y - moved.travel.y);
            const bool blocked =
                length(horizontal(way - moved.travel)) > pole->facts->shape.radius + actor.motor().radius;
            const bool off_the_end = memory.height < -body.units(pole->facts->shape.down);
            if (!blocked && !off_the_end && !(moved.grounded && way.y < 0)) {
                actor.hold_on({unit_y});
                return true;
            }
        }
        // It stands, so that reaching the floor does not count as landing from a fall.
        if (actor.grounded()) actor.walk({});
        note_leaving(actor);
        actor.finish();
        return false;
    }

    void catch_on(Actor& actor, Memory& memory) const {
        const std::optional<ObjectView> pole = engaged(actor);
        const double speed = shared(actor).value;
        const bool fast = speed > slow_speed;
        memory = {0, fast ? std::trunc(spin + spin_per_speed * speed) : 0, fast ? 0.0 : -1.0};
        if (!pole) return;
        const double height = -pole->pose.position.y;
        memory.height = Senses(actor).units(pulls_up ? std::max(height, -pole->facts->shape.down) : height);
    }

    void grab(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        body.turn(memory.spin);
        memory.spin = std::trunc(on_grid(memory.spin * body.paced(spin_keep)));
        if (!cling(actor, memory)) return;
        if (memory.clock >= 0 && memory.spin <= slow_spin) memory.clock += body.pace;
        if (memory.clock < 0 ? body.count() < slow_ticks : memory.clock < settling_ticks) return;
        memory.spin = 0;
        actor.hand_over(holding);
    }

    /// By the moveset's own state if it has one, and else at these speeds.
    bool leave(Actor& actor, StateLink state, double speed, double rise) const {
        Limbs body(actor);
        note_leaving(actor);
        const bool is_own = actor.can_enter(state);
        body.set_rise(is_own ? 0 : rise);
        set_speed(body, is_own ? std::min(speed, 0.0) : speed);
        if (actor.hand_over_now(state)) return true;
        actor.consume(rules->jump);
        actor.launch(actor.velocity());
        if (rise > 0) actor.emit(events::jumped, actor.velocity().y);
        actor.finish_now();
        return true;
    }

    bool jumps_off(Actor& actor) const {
        if (!actor.pressed(rules->jump)) return false;
        Limbs(actor).turn_round();
        return leave(actor, wall_kick, jump_away, jump_speed);
    }

    bool flips(Actor& actor, Memory& memory, bool upward) const {
        memory.rising = upward ? 1 : 0;
        return actor.hand_over_now(flipping);
    }

    void hold(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        if ((actor.pressed(rules->crouch) && leave(actor, rebound, -drop_speed, 0)) || jumps_off(actor))
            return;
        const Vec2 stick = body.on_screen();
        if (stick.y > climb_stick && !is_at_top(actor, memory) && actor.hand_over_now(climbing)) return;
        if (stick.y > flip_stick && is_at_top(actor, memory) && flips(actor, memory, true)) return;
        const bool slides = stick.y < -climb_stick;
        memory.spin =
            slides ? std::min(std::trunc(memory.spin - slide_gain * stick.y * body.pace), slide_spin) : 0;
        memory.height -= std::trunc(memory.spin / slide_divisor) * body.pace;
        body.turn(slides ? memory.spin : -stick_turn * stick.x);
        cling(actor, memory);
    }

    void climb(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        if (jumps_off(actor) || (body.on_screen().y < stop_stick && actor.hand_over_now(holding))) return;
        memory.height += body.on_screen().y / climb_divisor * body.pace;
        memory.spin = 0;
        // It turns to face the camera, and so shows which way a jump will go.
        actor.set_facing(turn_toward(actor.facing(), actor.intent().view_heading + 180,
                                     view_turn * sm64::degrees_in_a_step * body.pace));
        cling(actor, memory);
    }

    void turn_over(Actor& actor, Memory& memory) const {
        const double share = std::min(Senses(actor).count() / flip_ticks, 1.0);
        if (share == 1 && actor.hand_over_now(memory.rising != 0 ? on_top : holding)) return;
        cling(actor, memory, (top_gap + flip_height) * (memory.rising != 0 ? share : 1 - share));
    }

    void stand_on_top(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        if (actor.pressed(rules->jump) && leave(actor, pole_jump, jump_away, jump_speed)) return;
        if (body.on_screen().y < -climb_stick && flips(actor, memory, false)) return;
        body.turn(-stick_turn * body.on_screen().x);
        cling(actor, memory, top_gap + flip_height);
    }

    double flipped(const AnimationState& state, const Memory& memory) const {
        const double share = state.seconds * sm64::rate / flip_ticks;
        return memory.rising != 0 ? share : 1 - share;
    }
    static double upside_down(const AnimationState& /*state*/) { return 1; }

    static void declare(Declaration<Pole>& module) {
        module.story(
            "Super Mario 64's poles and trees.",
            "A flight that touches a pole catches it, and spins round it if faster than `slow_speed`. Up and "
            "down on the stick climb and slide, and sideways turns. Up at the top gives a handstand. The "
            "pole may move.\n\n"
            "Jump leaps off backward, or forward from the handstand, by the sm64 family's jumps if the "
            "moveset has them. Crouch lets go. The state that follows does not catch the same pole again.");
        join(module);
        declare_grab(module);
        declare_climb(module);
        module.flag(
            &Pole::pulls_up, "pulls_up", true,
            "Whether a catch with the feet below a pole's end lifts them to it. Off, the body drops.");
        module.link(&Pole::holding, "pole_hold");
        module.link(&Pole::climbing, "pole_climb");
        module.link(&Pole::flipping, "pole_flip");
        module.link(&Pole::on_top, "pole_top");
        module.link(&Pole::rebound, "rebound", "sm64");
        module.link(&Pole::wall_kick, "wall_kick", "sm64");
        module.link(&Pole::pole_jump, "pole_jump", "sm64");
        module.state<&Pole::grab>(state_of("pole_grab", rank::held, 0, Animation::pole))
            .enter<&Pole::catch_on>();
        module.state<&Pole::hold>(state_of("pole_hold", rank::held, 0, Animation::pole));
        module.state<&Pole::climb>(state_of("pole_climb", rank::held, 0, Animation::pole));
        module.state<&Pole::turn_over>(state_of("pole_flip", rank::held, 0, Animation::handstand))
            .progress<&Pole::flipped>();
        module.state<&Pole::stand_on_top>(state_of("pole_top", rank::held, 0, Animation::handstand))
            .progress<&upside_down>();
    }

    static void declare_grab(Declaration<Pole>& module) {
        using namespace measure;
        declare_figures(
            module,
            {{&Pole::slow_speed, "slow_speed", speed, 10, "A grab at this speed or less has no spin."},
             {&Pole::slow_ticks, "slow_ticks", ticks, 13, "How long such a grab takes."},
             {&Pole::spin, "spin", turning, 4096, "The spin with which a faster one starts."},
             {&Pole::spin_per_speed, "spin_per_speed", number, 256,
              "What each unit of speed adds to it. The game's first releases have 0."},
             {&Pole::spin_keep, "spin_keep", Measure{Unit::none, "", 1, 0, 0.99}, 0.8,
              "The share of the spin that is left after a tick."},
             {&Pole::slow_spin, "slow_spin", turning, 2048, "The spin at which the grab starts to settle."},
             {&Pole::settling_ticks, "settling_ticks", ticks, 20, "How long that takes."},
             {&Pole::drop_speed, "drop_speed", speed, 2, "The speed backward on letting go."},
             {&Pole::jump_speed, "jump_speed", speed, 36,
              "The upward speed of a jump off, for a moveset with none of its own."},
             {&Pole::jump_away, "jump_away", speed, 24, "That jump's speed forward."}});
    }

    static void declare_climb(Declaration<Pole>& module) {
        using namespace measure;
        declare_figures(
            module,
            {{&Pole::top_gap, "top_gap", distance, 100, "The feet climb to this far below the tip."},
             {&Pole::flip_ticks, "flip_ticks", some_ticks, 18, "How long the flip on to the top takes."},
             {&Pole::flip_height, "flip_height", distance, 74, "How far above the tip it carries the body."},
             {&Pole::climb_stick, "climb_stick", number, 16,
              "The stick, of 64, beyond which it climbs or slides."},
             {&Pole::flip_stick, "flip_stick", number, 50, "The stick beyond which it flips at the top."},
             {&Pole::stop_stick, "stop_stick", number, 8, "The stick below which a climb stops."},
             {&Pole::climb_divisor, "climb_divisor", divisor, 8,
              "The stick, over this, is the speed of a climb."},
             {&Pole::view_turn, "view_turn", turning, 1024, "How fast a climb turns toward the camera."},
             {&Pole::stick_turn, "stick_turn", number, 16,
              "The steps by which each count of the stick turns it round the pole in a tick."},
             {&Pole::slide_gain, "slide_gain", number, 2,
              "What each count of the stick adds to a slide's spin in a tick."},
             {&Pole::slide_spin, "slide_spin", turning, 4096, "The fastest that a slide spins."},
             {&Pole::slide_divisor, "slide_divisor", divisor, 256,
              "The spin, over this, is the speed of a slide."}});
    }
};

}  // namespace
}  // namespace interactions

Module pole_module() {
    return make_module<interactions::Pole>("pole",
                                           "Catches a pole in a jump, climbs it, and stands on its top.");
}

}  // namespace gambol
