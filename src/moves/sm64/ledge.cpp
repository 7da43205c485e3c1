// Hanging from a ledge and climbing it. As in the game, the feet are on top of the ledge throughout, and the
// hanging body is only drawn.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

/// The memory's `phase` is 1 in a slow climb.
struct Ledge : Move<Ledge> {
    double steepest, stick_tick, step_behind, step_height, fast_ticks, slow_ticks, exit_tick, advance;
    double drop_speed, drop_back, drop_down, lower_speed, lower_drop, lower_ticks, hang_depth;

    /// `share` is 1 while it hangs, and 0 once it stands.
    void draw(Hero& hero, double share) const {
        const double down = std::clamp(2 * share - 0.5, 0.0, 1.0), back = std::clamp(2 * share, 0.0, 1.0);
        hero.actor.draw_at((hero.ahead() * (drop_back * back) + unit_y * (hang_depth * down)) *
                           -hero.metres(1));
    }

    static bool has_room(Hero& hero) { return hero.actor.resize(hero.actor.motor().height); }
    static void stand_tall(Actor& actor) { actor.regrow(); }

    bool lets_go(Hero& hero) const {
        Actor& actor = hero.actor;
        const MoveOptions quiet{.skims = true};
        actor.launch({});
        actor.fly((hero.ahead() * -drop_back + unit_y) * hero.metres(1), quiet);
        actor.fly(unit_y * -hero.metres(drop_down + 1), quiet);
        hero.set_speed(-drop_speed);
        return hero.now(State::rebound) || hero.fall_now();
    }

    static bool climbs(Hero& hero, bool slowly) {
        if (!has_room(hero) || !hero.now(State::ledge_climb)) return false;
        hero.memory.phase = slowly ? 1 : 0;
        return true;
    }

    void hang(Hero& hero) const {
        if ((!hero.actor.grounded() || hero.actor.ground_normal().y < steepest || hero.crouches()) &&
            lets_go(hero))
            return;
        if (hero.jumps() && climbs(hero, false)) return;
        if (hero.count() >= stick_tick && hero.steers() &&
            (std::abs(hero.off()) <= quarter_turn ? climbs(hero, true) : lets_go(hero)))
            return;
        if (hero.face_below(hero.ahead() * -step_behind, basics->low_sensor, -step_height) &&
            climbs(hero, false))
            return;
        hero.stand();
        draw(hero, 1);
    }

    static void begin_climb(Hero& hero) { hero.memory.phase = 0; }

    void step_in(Hero& hero) const { hero.actor.walk(hero.ahead() * hero.metres(advance)); }

    void climb(Hero& hero) const {
        if (!hero.actor.grounded() && lets_go(hero)) return;
        const bool slow = hero.memory.phase == 1;
        if (slow && hero.count() >= exit_tick && (hero.jumps() || hero.steers() || hero.memory.on_chute)) {
            step_in(hero);
            if (hero.takes_plain_exit()) return;
        }
        hero.stand();
        const double ticks = slow ? slow_ticks : fast_ticks;
        if (hero.count() < ticks)
            return draw(hero, 1 - hero.count() / (slow ? std::min(exit_tick, ticks) : ticks));
        step_in(hero);
        hero.go_next(State::idle);
    }

    void lower(Hero& hero) const {
        if (!hero.actor.grounded() && lets_go(hero)) return;
        hero.stand_for(lower_ticks, State::ledge_hang);
        draw(hero, hero.is_in(State::ledge_lower) ? hero.count() / lower_ticks : 1);
    }

    /// The edge's own face is met from behind, by a ray that starts under the floor.
    void look_for_edge(Hero& hero) const {
        const double inset = basics->ledge_inset;
        constexpr double slant = 4;  // An edge that is met at a slant is further along the way.
        const std::optional<Hit> edge = hero.wall_at(-inset, hero.ahead() * (slant * inset));
        if (!edge) return;
        const Vec3 outward = normalized(horizontal(-edge->normal));
        const double gap = hero.units(dot(edge->point, outward));
        if (gap > inset || hero.face_below(outward * (gap + inset), basics->low_sensor, -lower_drop)) return;
        hero.actor.walk(outward * hero.metres(gap - inset));
        hero.face(heading_of(-outward));
        hero.next(State::ledge_lower);
    }

    void watch(Actor& actor) const {
        if (actor.disturbed()) {
            // Another family's fall has met a wall.
            if (!actor.last_move().hit_wall || actor.grounded() || actor.animation() != Animation::fall)
                return;
            const Vec3 normal = actor.last_move().wall_normal;
            if (dot(normal, actor.intent().move) < 0) catch_ledge(actor, normal);
        } else if (actor.in_state(basics->link(State::walk)) && !actor.last_move().hit_wall) {
            Hero hero(actor, *basics);
            if (hero.speed < lower_speed) look_for_edge(hero);
        }
    }

    void catch_ledge(Actor& actor, Vec3 normal) const {
        if (actor.velocity().y > 0) return;
        Hero hero(actor, *basics);
        if (!hero.meets_tall_wall(normal)) hero.grabs_ledge(normal);
    }

    static void declare(Declaration<Ledge>& module) {
        module.story("Super Mario 64's ledge grab.",
                     "A fall against a wall catches its top if that is between `sm64_basics.lowest_ledge` "
                     "and `sm64_basics.high_sensor` above the feet. Jump climbs quickly, and the stick "
                     "toward the wall slowly. Crouch or the stick away lets go. A walk slower than "
                     "`lower_speed` lowers itself over a deep drop, and hangs.\n\n"
                     "As in the game, the feet of a hanging character are on top of the ledge. `World::pose` "
                     "gives the place at which to draw it.");
        join_family(module);
        declare_timing(module);
        module.after<&Ledge::watch>();
        constexpr double ledge = 3.4;
        const std::vector<Cue> up{running(40), running(16, {"jump"}), cue(15), running(40)};
        const std::vector<Cue> down{running(25),       running(16, {"jump"}),  cue(12),
                                    cue(20, {"jump"}), cue(12, {}, {0, -0.4}), cue(15)};
        const auto holding = [](const char* name, Animation look) {
            return Settings(name, look).guarded(rank::helpless);
        };
        add_state<&Ledge::hang>(module, holding("ledge_hang", Animation::hang).shown(up).at_wall(ledge))
            .leave<&stand_tall>();
        add_state<&Ledge::climb, &begin_climb>(
            module, holding("ledge_climb", Animation::climb).shown(up).at_wall(ledge))
            .progress<&Ledge::lasting<&Ledge::fast_ticks>>();
        add_state<&Ledge::lower>(module, holding("ledge_lower", Animation::hang).shown(down).at_wall(ledge));
    }

    static void declare_timing(Declaration<Ledge>& module) {
        using namespace measure;
        declare_figures(
            module,
            {{&Ledge::steepest, "steepest", share, 0.9063078,
              "The hands slip from a ledge whose normal's Y is below this."},
             {&Ledge::stick_tick, "stick_tick", ticks, 10,
              "The first tick of a hang on which the stick climbs or lets go."},
             {&Ledge::step_behind, "step_behind", distance, 30,
              "How far behind the feet a floor makes a ledge a mere step."},
             {&Ledge::step_height, "step_height", distance, 100,
              "It does so if it is less than this far down."},
             {&Ledge::fast_ticks, "fast_ticks", some_ticks, 17, "How long a climb by the jump button takes."},
             {&Ledge::slow_ticks, "slow_ticks", some_ticks, 35, "How long a climb by the stick takes."},
             {&Ledge::exit_tick, "exit_tick", some_ticks, 29,
              "The first tick on which that can be cut short."},
             {&Ledge::advance, "advance", distance, 14, "How far forward a climb ends."},
             {&Ledge::drop_speed, "drop_speed", speed, 8, "The speed backward on letting go."},
             {&Ledge::drop_back, "drop_back", distance, 60,
              "How far behind the feet's place the body hangs."},
             {&Ledge::drop_down, "drop_down", distance, 100, "How far below the ledge the fall starts."},
             {&Ledge::hang_depth, "hang_depth", distance, 130,
              "How far below the ledge the hanging body is drawn."},
             {&Ledge::lower_speed, "lower_speed", speed, 10,
              "A walk slower than this lowers itself over an edge."},
             {&Ledge::lower_drop, "lower_drop", distance, 160, "It does so over a drop of more than this."},
             {&Ledge::lower_ticks, "lower_ticks", some_ticks, 10, "How long that takes."}});
    }
};

}  // namespace

Module ledge_module() {
    return make_module<Ledge>("sm64_ledge",
                              "Catches a ledge in a fall, hangs, climbs, and lowers itself over an edge.");
}

}  // namespace gambol::sm64
