// Health, the caps' timer, and dying. The game's counts are kept as real numbers, so that any tick rate
// serves.
#include "interactions/rules.hpp"

namespace gambol {
namespace interactions {
namespace {

/// The body flickers while this many ticks of its invulnerability are left, or more.
constexpr int flicker_ticks = 3;
/// A bit for each tick of a cap's last 64 on which it is hidden: every fourth, then every third, then every
/// other.
constexpr std::uint64_t cap_flicker = [] {
    std::uint64_t bits = 0;
    for (int tick = 62; tick > 0; tick -= tick > 42 ? 4 : tick > 18 ? 3 : 2) bits |= std::uint64_t{1} << tick;
    return bits;
}();

struct Health : HealthRules {
    /// What the surroundings do to health in one of the game's ticks.
    double drain(const Actor& actor, const VitalState& state) const {
        if (state.in_gas) return actor.has(powers::metal_cap) ? 0 : -gas_loss;
        if ((actor.traits() & submerged) == 0 || actor.has(powers::metal_cap)) return 0;
        if (cold_water) return -cold_loss;
        return is_under_water(actor, breathing_depth * actor.motor().height) ? -breath_loss : breath_gain;
    }

    void count_health(const Actor& actor, VitalState& state, double pace) const {
        if (state.healing == 0 && state.hurting == 0 && (actor.traits() & intangible) == 0)
            state.health += drain(actor, state) * pace;
        const double healed = std::min(state.healing, pace), lost = std::min(state.hurting, pace);
        state.healing -= healed;
        state.hurting -= lost;
        state.health = std::min(state.health + (healed - lost) * (wedge_health / VitalState::quarters),
                                double{full_health});
        if (state.is_dead()) state.die();
    }

    void count_cap(Actor& actor, VitalState& state, double pace) const {
        if (state.cap_paused && state.cap_time > fade_ticks) return;
        const double before = std::exchange(state.cap_time, std::max(state.cap_time - pace, 0.0));
        if (before > fade_ticks && state.cap_time <= fade_ticks) actor.emit(events::music, 0, {}, {}, "fade");
        if (state.cap_time > 0) return;
        actor.wear(actor.worn() & (powers::shields | powers::super));
        state.bare = !state.owns_cap;
        actor.emit(events::music, 0, {}, {}, "stop");
    }

    /// A knock-back runs its course first.
    void end_tick(Actor& actor) const {
        VitalState& state = actor.memory(vitals);
        const Traits traits = actor.traits();
        const bool at_ease = state.healing == 0 && state.hurting == 0 && state.cap_time == 0 &&
                             !state.in_gas && !state.cap_paused && !state.shield_owed && !state.hidden &&
                             !state.is_dead() && (traits & submerged) == 0;
        if (at_ease) return;
        const double pace = actor.dt() * sm64::rate;
        if (!state.is_dead()) count_health(actor, state, pace);
        if (state.cap_time > 0) count_cap(actor, state, pace);
        state.in_gas = state.cap_paused = false;
        state.hidden = state.hidden && (traits & intangible) != 0;
        if ((traits & invulnerable) != 0) return;
        if (std::exchange(state.shield_owed, false)) state.shielded = shield_ticks;
        if (state.is_dead() && !actor.in_state(dying) && (actor.grounded() || (traits & submerged) != 0))
            actor.hand_over(dying);
    }

    void die(Actor& actor) const {
        VitalState& state = actor.memory(vitals);
        state.die();
        state.in_dialog = false;
        actor.emit(events::died);
    }

    /// The world answers the event by putting the character back.
    void lie(Actor& actor) const {
        if (!actor.memory(vitals).is_dead()) return actor.finish_now();
        stay(actor);
        if (respawns && Senses(actor).count() >= death_ticks) actor.emit(events::respawned);
    }

    static void declare(Declaration<Health>& module) {
        using namespace measure;
        module.story(
            "Super Mario 64's power meter, and with `by_rings` the rings of the Sonic games.",
            "Health is 2176 when full and 256 to a wedge, and below one wedge the character dies. Harm and "
            "healing take effect by a wedge in 4/30 s. It is invulnerable during a knock-back, and for "
            "`shield_ticks` after it. Gas drains it, and so does water if `breath_loss` is set.\n\n"
            "A dead character lies for `death_ticks`, and comes back at its checkpoint or its start, with "
            "its coins. The module also runs the one timer that the caps and the speed shoes share. "
            "`World::vitals` reads it all.");
        module.family(family);
        module.share<VitalState>(&Health::vitals, vitals_block);
        module.link(&Health::dying, "dead");
        declare_figures(
            module,
            {{&Health::shield_ticks, "shield_ticks", ticks, 30,
              "How long it stays invulnerable after a knock-back or a shock."},
             {&Health::gas_loss, "gas_loss", number, 4,
              "The health, of 2176, that poison gas takes in a tick."},
             {&Health::breath_loss, "breath_loss", number, 0,
              "What a tick under water takes. With 0 it never drowns."},
             {&Health::breath_gain, "breath_gain", number, 0, "What a tick at the surface gives."},
             {&Health::breathing_depth, "breathing_depth", share, 0.875,
              "It breathes with at most this share of its height under."},
             {&Health::cold_loss, "cold_loss", number, 3, "What a tick in cold water takes."},
             {&Health::death_ticks, "death_ticks", ticks, 45, "How long it lies dead before it respawns."},
             {&Health::fade_ticks, "fade_ticks", ticks, 60,
              "A cap's music fades this long before it ends."}});
        module.flag(&Health::by_rings, "by_rings", false,
                    "Whether rings and coins are the health: a blow takes a shield, or else all of them, or "
                    "else kills.");
        module.property(&Health::most_scattered, {"most_scattered", Unit::none, 32, 0, 256,
                                                  "How many of them then scatter, to be picked up again."});
        module.flag(&Health::cold_water, "cold_water", false, "Whether water is cold, and heals nobody.");
        module.flag(&Health::respawns, "respawns", true,
                    "Whether it comes back by itself. Off, it waits for World::respawn.");
        module.after<&Health::end_tick>();
        module
            .state<&Health::lie>(
                state_of("dead", rank::dead, ground_or_air | intangible, Animation::knocked_down))
            .enter<&Health::die>()
            .progress<&lying>();
    }

    /// It falls over, and stays down.
    static double lying(const AnimationState& state) { return std::min(state.seconds, 0.5); }
};

}  // namespace
}  // namespace interactions

const Module& health_module() {
    static const Module module = make_module<interactions::Health>(
        "health",
        "Eight wedges of health, invulnerability after a blow, the caps' timer, dying and respawning.");
    return module;
}

Vitals vitals_of(const VitalState& state, Powers powers, Traits traits) {
    const auto shield = static_cast<int>(state.shielded), cap = static_cast<int>(state.cap_time);
    return {.health = static_cast<int>(state.health),
            .coins = state.coins,
            .stars = state.stars,
            .powers = powers,
            .cap_seconds = state.cap_time / sm64::rate,
            .dead = state.is_dead(),
            .invulnerable = state.shielded > 0 || (traits & invulnerable) != 0,
            .bare_headed = state.bare,
            .in_dialog = state.in_dialog,
            .visible = !state.hidden && (shield < interactions::flicker_ticks || shield % 2 == 0),
            .cap_visible = !state.bare && (cap >= 64 || (interactions::cap_flicker >> cap & 1U) == 0),
            .held = state.held};
}

}  // namespace gambol
