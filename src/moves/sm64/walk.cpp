// Standing, walking and coming to a stop.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct Walk : Move<Walk> {
    double start_speed, push_speed, sidle_angle, slowing, brake_speed, brake_floor, braking, stop_ticks,
        turn_speed;

    static void idle(Hero& hero) {
        if (hero.falls_off_cliff() || (hero.jumps() && hero.guarded_jump(State::jump))) return;
        if (hero.leaves_floor() || hero.starts_slide()) return;
        if (hero.steers()) {
            hero.face(hero.want());
            hero.now(State::walk);
            return;
        }
        if ((hero.acts() && hero.now(State::punch)) || (hero.holds_crouch() && hero.now(State::crouch_down)))
            return;
        hero.stand();
    }

    void set_off(Hero& hero) const {
        hero.memory.clock = 0;
        const double least = std::min(hero.wanted_speed(), start_speed);
        if (hero.memory.surface != Surface::very_slippery && hero.speed >= 0)
            hero.speed = std::max(hero.speed, least);
    }

    bool stops(Hero& hero) const {
        if (hero.marked(marks::sidled)) {
            hero.face(hero.memory.kept_angle);
            return hero.now(State::wall_rest);
        }
        const bool brakes = hero.speed >= brake_speed && hero.actor.ground_normal().y >= brake_floor;
        return hero.now(brakes ? State::brake : State::decelerate);
    }

    /// A walk to a point must slow down with its stick, and may have to turn on the spot.
    void follow(Hero& hero) const {
        hero.face(hero.want());
        hero.set_speed(basics->run_speed * std::sqrt(hero.strength()));
        hero.ground_move();
    }

    void walk(Hero& hero) const {
        // A side flip's landing leaves the ticks in the clock for which its double jump still works.
        const State jump = hero.count() <= hero.memory.clock ? State::double_jump : State::jump;
        if (hero.slips() || (hero.jumps() && hero.guarded_jump(jump)) || hero.attacks()) return;
        if (!hero.steers() && stops(hero)) return;
        if (hero.actor.intent().guided) return follow(hero);
        if (hero.speed >= turn_speed && hero.holds_back() && hero.now(State::turn_around)) return;
        if (hero.crouches() && hero.now(State::crouch_slide)) return;

        hero.stride(hero.wanted_speed());
        if (hero.ground_move() != Met::wall) return;
        if (hero.speed > push_speed) hero.set_speed(push_speed);
        hero.memory.kept_angle = hero.wall() + half_turn;
        if (apart(hero.memory.kept_angle, hero.facing()) > sidle_angle) hero.mark(marks::sidled);
    }

    void decelerate(Hero& hero) const {
        if (hero.slips() || (hero.jumps() && hero.guarded_jump(State::jump)) || hero.attacks()) return;
        if ((hero.steers() && hero.now(State::walk)) || (hero.crouches() && hero.now(State::crouch_slide)))
            return;
        hero.set_speed(move_toward(hero.speed, 0, slowing * hero.pace));
        if (hero.speed == 0 && hero.now(State::idle)) return;
        if (hero.ground_move() != Met::wall) return;
        const bool bounces = hero.memory.surface == Surface::very_slippery;
        if (bounces) hero.mirror();
        hero.set_speed(bounces ? -hero.speed : 0);
    }

    void brake(Hero& hero) const {
        if (hero.takes_plain_exit()) return;
        if ((hero.skid(braking) && hero.now(State::brake_stop)) ||
            (hero.acts() && hero.now(State::run_punch)))
            return;
        if (hero.ground_move() != Met::wall) return;
        if (hero.speed > basics->sliding.crash_speed) return hero.knock_down(Blow::back);
        hero.set_speed(0);
        hero.next(State::brake_stop);
    }

    void recover(Hero& hero) const {
        if (hero.leaves_floor() || (hero.acts() && hero.now(State::punch)) || hero.takes_plain_exit()) return;
        hero.stand_for(stop_ticks, State::idle);
    }

    static void rest(Hero& hero) {
        if (!hero.takes_plain_exit() && !(hero.acts() && hero.now(State::punch))) hero.stand();
    }

    double full_speed() const { return basics->run_speed * unit * rate; }

    static void declare(Declaration<Walk>& module) {
        using namespace measure;
        module.story(
            "Super Mario 64's walk.",
            "The stick asks for `sm64_basics.run_speed` times the square of its length. From rest the body "
            "faces it at once. Under way it turns at `sm64_basics.stride_turn_rate` and goes where it faces, "
            "so it runs in curves. Slopes pull by the floor's class.\n\n"
            "Letting go slows a walk, and from `brake_speed` on it brakes in a skid. A wall cuts the speed "
            "to `push_speed`. The family's jumps, attacks and crouches are exits from these states.");
        join_family(module);
        declare_figures(
            module,
            {{&Walk::start_speed, "start_speed", speed, 8,
              "A walk starts at this speed, or the stick's if that is less."},
             {&Walk::push_speed, "push_speed", speed, 6, "A wall cuts a walk to this speed."},
             {&Walk::sidle_angle, "sidle_angle", angle, 3640,
              "Stopping at a wall further than this from head-on leans on it."},
             {&Walk::slowing, "slowing", gain, 1, "How fast a slow walk ends without the stick."},
             {&Walk::brake_speed, "brake_speed", speed, 16, "Letting go at this speed or more brakes."},
             {&Walk::brake_floor, "brake_floor", share, 0.17364818,
              "Braking needs a normal whose Y is at least this."},
             {&Walk::braking, "braking", gain, 2, "How hard that brakes, times the floor's grip."},
             {&Walk::stop_ticks, "stop_ticks", ticks, 18, "How long the body then steadies itself."},
             {&Walk::turn_speed, "turn_speed", speed, 16,
              "A stick held back at this speed or more turns round with a skid."}});
        module.minds_surfaces();
        module.ground_movement<&Walk::full_speed>();
        add_state<&idle>(module, Settings("idle", Animation::idle, resting).shown({cue(15)}));
        add_state<&Walk::walk, &Walk::set_off>(
            module, Settings("walk", Animation::run, walking).shown({running(45)}));
        add_state<&Walk::decelerate>(module,
                                     Settings("decelerate", Animation::run).shown({running(4), cue(20)}));
        add_state<&Walk::brake>(module, Settings("brake", Animation::skid).shown({running(30), cue(15)}));
        add_state<&Walk::recover>(module,
                                  Settings("brake_stop", Animation::land).shown({running(30), cue(30)}))
            .progress<&Walk::lasting<&Walk::stop_ticks>>();
        add_state<&rest>(module, Settings("wall_rest", Animation::idle, resting)
                                     .shown({cue(30, {}, {0.6, 0.8}), cue(15)})
                                     .at_wall(4));
    }
};

}  // namespace

Module walk_module() {
    return make_module<Walk>("sm64_walk", "Stands, walks in curves, and slows or brakes to a stop.");
}

}  // namespace gambol::sm64
