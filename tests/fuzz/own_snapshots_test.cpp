// The checks on forged snapshots must never refuse a true one, however far a game pushes the world.
#include <gambol/gambol.hpp>
#include <gambol/level.hpp>

#include "support/dice.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

/// From a thousandth to a billion, and sometimes 0.
double any_size(Dice& dice) { return dice.below(10) == 0 ? 0 : std::pow(10, dice.between(-3, 9)); }

/// Sets a number to an end of its range, unless the moveset refuses that.
void strain(Moveset& moveset, Dice& dice) {
    const Module module = moveset.modules()[dice.below(moveset.modules().size())];
    if (module->fields.empty()) return;
    const Property& property = module->fields[dice.below(module->fields.size())].property;
    if (property.kind != PropertyKind::number) return;
    Moveset strained = moveset;
    const double value = dice.below(2) == 0 ? property.lowest : property.highest;
    if (strained.set(module->name + '.' + property.name, value) && strained.check()) moveset = strained;
}

/// Any of these may be refused.
Status meddle(World& world, Character hero, Camera camera, const Moveset& moveset, Dice& dice) {
    const Vec3 vector = dice.unit() * any_size(dice);
    const Module& module = moveset.modules()[dice.below(moveset.modules().size())];
    switch (dice.below(10)) {
        case 0:
            return world.launch(hero, vector);
        case 1:
            return world.knock_back(hero, vector, any_size(dice));
        case 2:
            return world.teleport(hero, vector, any_size(dice));
        case 3:
            return world.walk_to(hero, vector, dice.between(0, 1));
        case 4:
            return world.add_root_motion(hero, vector, any_size(dice));
        case 5:
            return world.set_up(hero, vector);
        case 6:
            return world.shake(camera, any_size(dice));
        case 7:
            return world.heal(hero, any_size(dice));
        case 8:
            return module->states.empty()
                       ? world.respawn(hero)
                       : world.force_state(hero,
                                           module->states[dice.below(module->states.size())].settings.name);
        default:
            return world.shift_origin(vector);
    }
}

class OwnSnapshot : public testing::TestWithParam<std::string_view> {};

TEST_P(OwnSnapshot, IsAlwaysTakenBack) {
    const Level level = *load_level(built_in_level_for(GetParam()));
    for (int seed = 0; seed < 28; ++seed) {
        Dice dice(seed);
        Moveset moveset = *preset(GetParam());
        for (int count = 0; count < seed % 4 * 4; ++count) strain(moveset, dice);
        World world({.rate = moveset.scale().rate});
        ASSERT_ACCEPTED(add_level(world, level));
        const Character hero = *world.add_character({.moveset = moveset, .position = *level.spawn});
        const Camera camera = *world.add_camera(hero);
        Snapshot snapshot;
        for (int tick = 0; tick < 300; ++tick) {
            if (tick % 30 == 29) static_cast<void>(meddle(world, hero, camera, moveset, dice));
            if (tick % 7 == 0) {
                Input input{.move = {dice.between(-2, 2), dice.between(-2, 2)}};
                input.buttons = static_cast<std::uint16_t>(dice.below(8));
                input.look = {any_size(dice), -any_size(dice)};
                ASSERT_ACCEPTED(world.set_input(hero, input));
            }
            world.step();
            world.save(snapshot);
            ASSERT_EQ(refusal(world.restore(snapshot)), "accepted") << "seed " << seed << ", tick " << tick;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, OwnSnapshot,
                         testing::ValuesIn(built_in_presets().begin(), built_in_presets().end()));

}  // namespace
}  // namespace gambol
