// The table of built-in types, in the order in which they are met.
#include "interactions/types.hpp"

namespace gambol {
namespace interactions {
namespace {

template <void (*Meet)(Encounter&)>
void as_encounter(Meeting& meeting) {
    Meet(Encounter::of(meeting));
}

void meet_cannon(Encounter& met) { met.be_caught(met.rules.in_cannon); }
/// A sweep still touches it on the tick after it has thrown the character out of its top.
void meet_tornado(Encounter& met) {
    if (met.object.pose.position.y + met.facts.shape.height >= 0 &&
        met.object.object != met.round.memory.last_left)
        met.be_caught(met.rules.tornado);
}
void meet_whirlpool(Encounter& met) { met.be_caught(met.rules.whirlpool); }
void meet_barrier(Encounter& met) { met.push_out_by(wide_pad); }
void meet_damage(Encounter& met) { met.hurt(); }
void meet_kill(Encounter& met) { met.kill(); }
void meet_roll_zone(Encounter& met) { met.actor.must_roll = true; }
void meet_gas(Encounter& met) { met.round.vitals.in_gas = true; }

enum class Kind : std::uint8_t { plain, holds_timer, volume };

/// Sizes are in centimetres.
template <void (*Meet)(Encounter&)>
ObjectType type(const char* name, double order, ObjectShape shape, int value = 0, Kind kind = Kind::plain,
                std::vector<std::string> other_names = {}) {
    constexpr double centimetres = 100;
    for (double* size : {&shape.radius, &shape.height, &shape.hurt_radius, &shape.hurt_height, &shape.down})
        *size /= centimetres;
    return {name,
            order,
            &as_encounter<Meet>,
            shape,
            value,
            kind == Kind::holds_timer,
            kind == Kind::volume,
            std::move(other_names)};
}

std::vector<ObjectType> all_types() {
    using enum Kind;
    return {
        type<meet_trigger>("trigger", 0.1, {100, 200}, 0, volume),
        type<meet_checkpoint>("checkpoint", 0.2, {100, 200}, 0, volume),
        type<meet_gas>("poison_gas", 0.3, {100, 200}, 0, volume),
        type<meet_path_switcher>("path_switcher", 0.4, {100, 200}, 0, volume),
        type<meet_roll_zone>("roll_zone", 0.5, {100, 200}, 0, volume),
        type<meet_coin>("ring", 0.6, {32, 64}, 1),
        type<meet_power_up>("power_up", 0.7, {56, 120}),
        type<meet_spring>("spring", 0.8, {64, 96, 0, 0, 32}, 10),
        type<meet_coin>("coin", 1, {100, 64}, 1),
        type<meet_water_ring>("water_ring", 2, {75, 150, 0, 0, 75}, 2),
        type<meet_star>("star_or_key", 3, {80, 50}, 0, plain, {"star", "key"}),
        type<meet_cage>("haunted_cage", 4, {120, 300}, 0, plain, {"cage"}),
        type<meet_warp>("warp", 5, {70, 50}),
        type<meet_warp_door>("warp_door", 6, {80, 100}),
        type<meet_door>("door", 7, {80, 100}),
        type<meet_cannon>("cannon_base", 8, {150, 150}, 0, plain, {"cannon"}),
        type<meet_barrier>("barrier", 9, {100, 200}),
        type<meet_tornado>("tornado", 10, {690, 1200}),
        type<meet_whirlpool>("whirlpool", 11, {200, 500}),
        type<meet_wind>("strong_wind", 12, {100, 200}),
        type<meet_flame>("flame", 13, {50, 25, 0, 0, 25}),
        type<meet_bullet>("bullet", 14, {100, 50, 100, 50, 50}, 1, holds_timer),
        type<meet_clam>("clam_or_big_fish", 15, {150, 80, 150, 80}, 2, holds_timer, {"clam", "big_fish"}),
        type<meet_bully>("bully", 16, {73, 123, 63, 113}),
        type<meet_shock>("shock", 17, {40, 50, 50, 60, 40}, 1, holds_timer),
        type<meet_bounce_top>("bounce_top_second_slot", 18, {72, 50, 42, 40}, 1, holds_timer,
                              {"bounce_top_2"}),
        type<meet_damage>("snowman_projectile", 19, {65, 170, 65, 170}, 2, holds_timer,
                          {"snowman", "projectile"}),
        type<meet_bounce_top_bottom>("bounce_top_bottom", 20, {100, 80, 70, 70}, 1, holds_timer),
        type<meet_bounce_top>("bounce_top", 21, {72, 50, 42, 40}, 1, holds_timer),
        type<meet_damage>("damage", 22, {100, 150}, 2, holds_timer),
        type<meet_pole>("pole", 23, {80, 500}),
        type<meet_owl>("owl", 24, {75, 75}),
        type<meet_block>("breakable_block", 25, {150, 200, 150, 200, 20}),
        type<meet_bounce_top>("koopa", 26, {60, 40, 40, 30}, 1, holds_timer),
        type<meet_shell>("shell", 27, {50, 50, 50, 50}),
        type<meet_spiny>("spiny", 28, {80, 50, 40, 40}, 2, holds_timer),
        type<meet_cap>("cap", 29, {80, 80, 90, 90}),
        type<meet_grabbable>("grabbable", 30, {65, 113}),
        type<meet_text>("text", 31, {150, 80}),
        type<meet_bounce_top_bottom>("enemy", 32, {64, 112}, 1),
        type<meet_damage>("spikes", 33, {64, 128}, 1),
        // Last, so that whatever lay on the way into it is had.
        type<meet_kill>("kill", 1000, {100, 200}, 0, volume, {"kill_volume"}),
    };
}

}  // namespace
}  // namespace interactions

std::span<const ObjectType> built_in_object_types() {
    static const std::vector<ObjectType> types = interactions::all_types();
    return types;
}

}  // namespace gambol
