// Landing, and the jump that may follow it. Its two states share one count of ticks.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct Land : Move<Land> {
    double slide_ticks, long_slide_ticks, keep, skid_speed, braking, chain_ticks, backflip_chain_ticks,
        triple_speed;
    double jump_ticks, fall_ticks, side_flip_ticks, double_ticks, triple_ticks, backflip_ticks, long_ticks,
        rollout_ticks, lava_ticks, slow_long_ticks;

    double sliding_ticks(Landing landing) const {
        return landing == Landing::long_jump ? long_slide_ticks : slide_ticks;
    }

    double last_tick(const sm64::Memory& memory) const {
        if (memory.landing == Landing::long_jump && memory.slow_long_jump) return slow_long_ticks;
        return std::array{jump_ticks,     fall_ticks, side_flip_ticks, double_ticks, triple_ticks,
                          backflip_ticks, long_ticks, rollout_ticks,   lava_ticks}[static_cast<std::size_t>(
            memory.landing)];
    }

    State third_jump(const Hero& hero) const {
        if (hero.actor.has(powers::wing_cap) && hero.has(State::wing_jump)) return State::wing_jump;
        return hero.speed > triple_speed ? State::triple_jump : State::jump;
    }

    /// The press is then gone for any state that follows in this tick.
    static bool ignores(Hero& hero) {
        hero.actor.consume(hero.basics.jump);
        return false;
    }

    bool jumps_at_once(Hero& hero) const {
        switch (hero.memory.landing) {
            case Landing::double_jump:
                return hero.jump(third_jump(hero));
            case Landing::triple_jump:
                return ignores(hero);
            case Landing::backflip:
                return hero.holds_crouch() ? hero.guarded_jump(State::backflip) : ignores(hero);
            case Landing::long_jump:
                return hero.holds_crouch() ? hero.guarded_jump(State::long_jump) : ignores(hero);
            default:
                return hero.guarded_jump(State::double_jump);
        }
    }

    bool jumps_later(Hero& hero, double tick) const {
        const Landing landing = hero.memory.landing;
        if (landing == Landing::backflip)
            return tick <= backflip_chain_ticks && hero.holds_crouch() ? hero.guarded_jump(State::backflip)
                                                                       : ignores(hero);
        const bool bars =
            landing == Landing::triple_jump || (landing == Landing::long_jump && !hero.holds_crouch());
        if (bars && hero.is_first_tick()) return ignores(hero);
        if (tick > chain_ticks || hero.memory.squashed) return hero.guarded_jump(State::jump);
        if (landing == Landing::double_jump) return hero.guarded_jump(third_jump(hero));
        return hero.guarded_jump(landing <= Landing::fall ? State::double_jump : State::jump);
    }

    void slide_on(Hero& hero) const {
        if (hero.falls_off_cliff() || hero.slips()) return;
        if (const double before = hero.count() - hero.pace;
            hero.count() >= sliding_ticks(hero.memory.landing)) {
            hero.now(State::land_stop);
            hero.memory.clock = before;
            return;
        }
        if ((hero.jumps() && jumps_at_once(hero)) || hero.leaves_floor()) return;
        if (hero.steers()) {
            hero.friction(keep);
        } else if (hero.speed >= skid_speed) {
            hero.skid(braking);
        }
        hero.ground_move();
    }

    static void begin_wait(Hero& hero) { hero.memory.clock = 0; }

    void wait(Hero& hero) const {
        const Landing landing = hero.memory.landing;
        const double tick = hero.tick_clock();
        if (landing == Landing::long_jump || landing == Landing::lava) hero.actor.consume(basics->action);
        if (hero.jumps() && jumps_later(hero, tick)) return;
        if (hero.takes_plain_exit()) {
            if (landing == Landing::side_flip && hero.is_in(State::walk))
                hero.memory.clock = chain_ticks - tick + hero.pace;
            return;
        }
        if (hero.acts() && hero.now(State::punch)) return;
        hero.stand();
        if (tick >= last_tick(hero.memory))
            hero.go_next(landing == Landing::long_jump ? State::crouch : State::idle);
    }

    /// Another family's flight has left the body standing, which would stop it dead.
    void catch_landing(Actor& actor) const {
        if (actor.last_move().landed && actor.disturbed() && actor.in_state(basics->link(State::idle)))
            Hero(actor, *basics).land(Landing::fall);
    }

    static void declare(Declaration<Land>& module) {
        module.story(
            "Super Mario 64's landings, which make its chain of jumps.",
            "Most flights of the family end here. The body slides on for `slide_ticks`, and then walks on "
            "with the stick, or stands for a time that depends on the flight. Any move cuts that short.\n\n"
            "A jump within `chain_ticks` is the next of the chain: a double jump after a jump or a fall, and "
            "after a double jump a triple one, or with the wing cap a take-off. With crouch held, a backflip "
            "or a long jump repeats.");
        join_family(module);
        declare_timing(module);
        module.after<&Land::catch_landing>();
        const std::vector<Cue> cues{cue(45, {"jump"})};
        add_state<&Land::slide_on>(module, Settings("land", Animation::land).shown(cues));
        add_state<&Land::wait, &begin_wait>(module, Settings("land_stop", Animation::land).shown(cues));
    }

    static void declare_timing(Declaration<Land>& module) {
        using namespace measure;
        declare_figures(
            module,
            {{&Land::slide_ticks, "slide_ticks", ticks, 4,
              "The tick after touching down on which the body stops or walks on."},
             {&Land::long_slide_ticks, "long_slide_ticks", ticks, 6, "That tick, after a long jump."},
             {&Land::keep, "keep", share, 0.98,
              "The share of its speed that is left after each tick before, with the stick."},
             {&Land::skid_speed, "skid_speed", speed, 16,
              "Without the stick, it skids at this speed or more."},
             {&Land::braking, "braking", gain, 2, "How hard that brakes, times the floor's grip."},
             {&Land::chain_ticks, "chain_ticks", ticks, 8, "How long a jump is still the next of a chain."},
             {&Land::backflip_chain_ticks, "backflip_chain_ticks", ticks, 7,
              "How long one backflip can follow another."},
             {&Land::triple_speed, "triple_speed", speed, 20,
              "A third jump above this speed is a triple jump."},
             {&Land::jump_ticks, "jump_ticks", ticks, 17,
              "How long the landing from a jump lasts, if nothing ends it."},
             {&Land::fall_ticks, "fall_ticks", ticks, 16, "How long that from a fall lasts."},
             {&Land::side_flip_ticks, "side_flip_ticks", ticks, 11, "How long that from a side flip lasts."},
             {&Land::double_ticks, "double_ticks", ticks, 19, "How long that from a double jump lasts."},
             {&Land::triple_ticks, "triple_ticks", ticks, 33, "How long that from a triple jump lasts."},
             {&Land::backflip_ticks, "backflip_ticks", ticks, 33, "How long that from a backflip lasts."},
             {&Land::long_ticks, "long_ticks", ticks, 17, "How long that from a long jump lasts."},
             {&Land::slow_long_ticks, "slow_long_ticks", ticks, 19,
              "How long that from a slow long jump lasts."},
             {&Land::rollout_ticks, "rollout_ticks", ticks, 16, "How long that from a rollout lasts."},
             {&Land::lava_ticks, "lava_ticks", ticks, 16, "How long that from a lava boost lasts."}});
    }
};

}  // namespace

Module land_module() {
    return make_module<Land>("sm64_land", "Lands, and chains the next jump to the kind that came before.");
}

}  // namespace gambol::sm64
