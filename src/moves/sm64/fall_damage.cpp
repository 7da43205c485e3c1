// What a long fall does. It acts after the state has landed in its own way, so it serves any family's
// flights.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct FallDamage : Move<FallDamage> {
    double least_speed, squash_drop, squash_damage, squash_ticks, squash_stick, hard_drop, hard_damage;

    struct Memory {
        double squashed_ticks = 0;
        double rise = 0;  ///< As the tick began. Another family's landing takes it away.
    };

    void squash(Actor& actor, Memory& memory) const {
        memory.rise = actor.velocity().y;
        actor.memory(basics->memory).squashed = memory.squashed_ticks > 0;
        if (memory.squashed_ticks <= 0) return;
        memory.squashed_ticks = std::max(memory.squashed_ticks - actor.dt() * rate, 0.0);
        actor.scale_stick(squash_stick);
        actor.ignore(basics->crouch);
        actor.ignore(basics->action);
    }

    void watch(Actor& actor, Memory& memory) const {
        sm64::Memory& kept = actor.memory(basics->memory);
        if ((kept.marks & marks::fall_counts) != 0) return judge(actor, memory, actor.velocity().y);
        if (!actor.disturbed()) return;
        kept.drop = memory.rise >= 0 ? 0 : kept.drop - Senses(actor).units(actor.last_move().travel.y);
        // A state that meets the ground in a way of its own, such as a pound, is left to it.
        if (actor.last_move().landed && (actor.traits() & resting) != 0) judge(actor, memory, memory.rise);
    }

    void judge(Actor& actor, Memory& memory, double rise) const {
        sm64::Memory& kept = actor.memory(basics->memory);
        kept.surface = actor.ground().label.surface;
        const bool fast = on_grid(rise / Senses(actor).metres_a_second(1)) < -least_speed;
        if (!fast || kept.drop <= std::min(squash_drop, hard_drop) || kept.surface == Surface::lava) return;
        Hero hero(actor, *basics);
        if (kept.drop > hard_drop) {
            actor.hurt(hard_damage);
            hero.next(State::knockdown);
            kept.blow = (kept.marks & marks::fell_forward) != 0 ? Blow::hard_forward : Blow::hard_back;
        } else if (!hero.floor().is_chute()) {
            actor.hurt(squash_damage);
            actor.emit(events::squashed, squash_ticks / rate);
            memory.squashed_ticks = squash_ticks;
        }
    }

    static void declare(Declaration<FallDamage>& module) {
        using namespace measure;
        using Self = FallDamage;
        module.story("Super Mario 64's fall damage.",
                     "It measures each drop from the peak of the flight, and judges it after the landing, so "
                     "it serves any family's jumps. A drop of over `squash_drop` reports `hurt` and "
                     "`squashed`: for `squash_ticks` the body is slow, jumps low, and cannot crouch or "
                     "attack. One of over `hard_drop` hurts more, and knocks it down.\n\n"
                     "A fall that lands no faster than `least_speed`, as a flutter does, or that lands on "
                     "lava, is not judged.");
        join_family(module);
        declare_figures(
            module,
            {{&Self::least_speed, "least_speed", speed, 55, "Only a fall faster than this can hurt."},
             {&Self::squash_drop, "squash_drop", distance, 1150,
              "A drop of more than this squashes the body, except on a chute."},
             {&Self::squash_damage, "squash_damage", number, 2, "The wedges of health that it takes, of 8."},
             {&Self::squash_ticks, "squash_ticks", ticks, 29,
              "How long the body then cannot crouch, attack or jump high."},
             {&Self::squash_stick, "squash_stick", share, 0.5,
              "The share of the stick's length that it has meanwhile."},
             {&Self::hard_drop, "hard_drop", distance, 3000,
              "A drop of more than this knocks the body down."},
             {&Self::hard_damage, "hard_damage", number, 4, "The wedges of health that it takes."}});
        module.before<&Self::squash>();
        module.after<&Self::watch>();
    }
};

}  // namespace

Module fall_damage_module() {
    return make_module<FallDamage>("sm64_fall_damage",
                                   "A long fall hurts, and squashes the body or knocks it down.");
}

}  // namespace gambol::sm64
