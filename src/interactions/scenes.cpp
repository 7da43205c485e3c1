// The short scenes in which the player has no control, and nothing can touch the character.
#include "interactions/rules.hpp"

namespace gambol {
namespace interactions {
namespace {

/// Whether this is the tick on which the state's count reaches a number.
bool reaches(const Senses& body, double ticks) {
    return body.count() >= ticks && (body.count() - body.pace < ticks || body.is_first_tick());
}

struct Scenes : Part {
    double dance_ticks, cage_rise, pipe_tick, fade_tick, warp_ticks, emerge_ticks, door_ticks, door_depth;
    double sign_ticks, sign_distance, least_dialog_ticks, dialog_ticks, cap_tick, cap_ticks;

    void wait_for(Actor& actor, double ticks) const {
        stay(actor);
        if (Senses(actor).count() >= ticks && (actor.grounded() || actor.velocity().y == 0))
            resume(actor, *rules);
    }

    void dance(Actor& actor) const { wait_for(actor, dance_ticks); }
    void emerge(Actor& actor) const {
        shared(actor).warp_armed = false;
        wait_for(actor, emerge_ticks);
    }

    void put_on_cap(Actor& actor) const {
        if (Senses(actor).count() >= cap_tick) vitals(actor).bare = false;
        wait_for(actor, cap_ticks);
    }
    void wear_cap(Actor& actor) const { vitals(actor).bare = false; }

    /// What follows a moveset's own flight, once that has landed.
    void follow_flight(Actor& actor) const {
        interactions::Memory& memory = shared(actor);
        if ((!memory.dance_owed && !memory.warp_owed) || (actor.traits() & intangible) != 0) return;
        // The host has taken the character elsewhere, if it is not on the ground.
        if (actor.grounded()) actor.hand_over(memory.dance_owed ? rules->star_dance : rules->warping);
        memory.dance_owed = memory.warp_owed = false;
    }

    // ---- Ways out

    void leap_at_cage(Actor& actor) const {
        if (actor.grounded())
            actor.launch(horizontal(actor.velocity()) + unit_y * Senses(actor).metres_a_second(cage_rise));
        actor.begin_flight();
    }

    static void fly_to_cage(Actor& actor) {
        if (!actor.move_in_air().grounded) actor.apply_gravity();
    }

    /// The memory's value is 1 for a teleporter. A host that does not answer the event gets the character
    /// back.
    void warp(Actor& actor) const {
        const Senses body(actor);
        const double due = shared(actor).value != 0 ? fade_tick : pipe_tick;
        vitals(actor).hidden = shared(actor).value == 0 || body.count() >= due;
        if (reaches(body, due)) actor.emit(events::warp, 0, {}, shared(actor).engaged);
        wait_for(actor, std::max(warp_ticks, due));
    }

    /// The memory's value is 1 for a door that warps.
    void open_door(Actor& actor) const {
        Limbs body(actor);
        const std::optional<ObjectView> door = engaged(actor);
        if (!door) return actor.finish_now();
        const Vec3 front = direction(door->facing());
        if (body.is_first_tick())
            actor.set_facing(door->facing() + (dot(door->pose.position, front) >= 0 ? 0 : 180));
        const double beyond = door->facts->shape.radius + actor.motor().radius + body.metres(door_depth);
        step_toward(actor, door->pose.position + body.ahead() * beyond, door_ticks);
        if (body.count() < door_ticks) return;
        if (shared(actor).value != 0) actor.emit(events::warp, 0, {}, door->object);
        actor.finish();
    }

    /// In equal steps, so as to arrive on this tick of the state.
    static void step_toward(Actor& actor, Vec3 place, double tick) {
        const Senses body(actor);
        const Vec3 step =
            horizontal(place) * (body.pace / std::max(tick - body.count() + body.pace, body.pace));
        actor.set_velocity(step / actor.dt());
        actor.walk(step);
        if (body.count() >= tick) actor.set_velocity({});
    }

    // ---- Dialogs

    /// An automatic object's ends at a press, or by itself.
    void converse(Actor& actor, double first_tick) const {
        const Senses body(actor);
        VitalState& state = vitals(actor);
        const std::optional<ObjectView> object = engaged(actor);
        state.cap_paused = true;
        if (reaches(body, first_tick)) {
            state.in_dialog = true;
            actor.emit(events::dialog, shared(actor).value, {}, shared(actor).engaged);
        }
        const double shown = body.count() - first_tick;
        if (shown < 0) return;
        const bool presses = actor.pressed(rules->jump) || actor.pressed(rules->action);
        actor.consume(rules->jump);
        actor.consume(rules->action);
        const bool is_read = shown >= dialog_ticks || (presses && shown >= least_dialog_ticks);
        if (!state.in_dialog || !object || (object->facts->automatic && is_read)) actor.finish();
    }

    void end_dialog(Actor& actor) const {
        vitals(actor).in_dialog = false;
        actor.emit(events::dialog_closed, 0, {}, shared(actor).engaged);
    }

    void read(Actor& actor) const {
        const Senses body(actor);
        if (const std::optional<ObjectView> sign = engaged(actor);
            sign && body.count() - body.pace < sign_ticks) {
            const double left = std::max(sign_ticks - body.count() + body.pace, body.pace);
            actor.set_facing(actor.facing() +
                             angle_difference(actor.facing(), sign->facing() + 180) * (body.pace / left));
            step_toward(actor, sign->pose.position + direction(sign->facing()) * body.metres(sign_distance),
                        sign_ticks);
        } else {
            stay(actor);
        }
        converse(actor, sign_ticks);
    }

    void talk(Actor& actor) const {
        stay(actor);
        converse(actor, 0);
    }

    static void declare(Declaration<Scenes>& module) {
        module.story("Super Mario 64's short cutscenes.",
                     "Stars, caps, doors, warps, cages, signs and speakers start these states, in which the "
                     "player has no control and no object can touch the character. Most last a set time, and "
                     "the moveset then goes on.\n\n"
                     "A warp reports `warp`, for the game to teleport the character. A dialog reports "
                     "`dialog`, and lasts until `World::close_dialog`. That of an automatic object closes at "
                     "a press, or after `dialog_ticks`.");
        join(module);
        declare_timing(module);
        module.after<&Scenes::follow_flight>();
        const auto scene = [](const char* name, Animation look) {
            return state_of(name, rank::scene, ground_or_air | intangible, look);
        };
        module.state<&Scenes::dance>(scene("star_dance", Animation::cheer));
        module.state<&fly_to_cage>(state_of("cage_jump", rank::scene, airborne | intangible, Animation::spin))
            .enter<&Scenes::leap_at_cage>();
        module.state<&Scenes::warp>(scene("warping", Animation::idle));
        module.state<&Scenes::emerge>(scene("emerging", Animation::idle));
        module.state<&Scenes::open_door>(scene("opening_door", Animation::run));
        module.state<&Scenes::read>(scene("reading", Animation::idle)).leave<&Scenes::end_dialog>();
        module.state<&Scenes::talk>(scene("talking", Animation::idle)).leave<&Scenes::end_dialog>();
        module.state<&Scenes::put_on_cap>(scene("putting_on_cap", Animation::cheer))
            .leave<&Scenes::wear_cap>();
    }

    static void declare_timing(Declaration<Scenes>& module) {
        using namespace measure;
        declare_figures(
            module,
            {{&Scenes::dance_ticks, "dance_ticks", ticks, 80, "How long the dance for a star lasts."},
             {&Scenes::cage_rise, "cage_rise", speed, 50, "The upward speed of the jump into a cage."},
             {&Scenes::pipe_tick, "pipe_tick", ticks, 2, "The tick in a pipe on which the warp event comes."},
             {&Scenes::fade_tick, "fade_tick", ticks, 21, "The tick on a teleporter on which it comes."},
             {&Scenes::warp_ticks, "warp_ticks", ticks, 32,
              "How long either lasts, unless the host moves the character."},
             {&Scenes::emerge_ticks, "emerge_ticks", ticks, 33, "How long arriving takes."},
             {&Scenes::door_ticks, "door_ticks", ticks, 30, "How long going through a door takes."},
             {&Scenes::door_depth, "door_depth", distance, 10, "How far clear of the door that ends."},
             {&Scenes::sign_ticks, "sign_ticks", ticks, 11, "How long stepping up to a sign takes."},
             {&Scenes::sign_distance, "sign_distance", distance, 105,
              "How far in front of it the character reads."},
             {&Scenes::least_dialog_ticks, "least_dialog_ticks", ticks, 10,
              "How soon a press closes an automatic object's dialog."},
             {&Scenes::dialog_ticks, "dialog_ticks", ticks, 120, "How long that lasts without one."},
             {&Scenes::cap_tick, "cap_tick", ticks, 20,
              "The tick of putting a cap on from which it is on the head."},
             {&Scenes::cap_ticks, "cap_ticks", ticks, 37, "How long putting it on takes."}});
    }
};

}  // namespace
}  // namespace interactions

Module scenes_module() {
    return make_module<interactions::Scenes>(
        "scenes", "Dances for a star, puts on a cap, reads, talks, and goes through doors and warps.");
}

}  // namespace gambol
