// This file's own arithmetic is exact, so that a host's flags cannot change what is played.
#include "recording.hpp"

#include <random>

#include "gust.hpp"
#include "stagehand.hpp"

namespace bits {
namespace {

using namespace gambol;

Body add_box(Stagehand& hand, Vec3 size, Vec3 position, Quat rotation = {}, const Platform& platform = {}) {
    return hand.add_body(Shape::box(size),
                         {.position = position, .rotation = rotation, .platform = platform});
}

/// Returns a slab for the host to move.
Body add_yard(Stagehand& hand) {
    add_box(hand, {60, 1, 100}, {0, -0.5, 20});
    for (const double side : {-12, 12}) {
        add_box(hand, {1, 12, 26}, {side, 6, 0});
        add_box(hand, {26, 12, 1}, {0, 6, side});
    }
    add_box(hand, {6, 1, 8}, {-7, 0.5, 6}, {-0.28, 0, 0, 0.96});
    add_box(hand, {4, 1, 6}, {8, 1, 7}, {0, 0, 0.5376, 0.8432});
    add_box(hand, {3, 3, 3}, {0, 0.5, 7}, {0.2, 0.4, 0.4, 0.8});
    for (int step = 0; step < 8; ++step) add_box(hand, {4, 0.5, 4}, {-7, 0.25 * step, -4 - 0.5 * step});
    hand.add_body(Shape::sphere(3), {.position = {7, -1.5, -7}});
    const Body lift = add_box(hand, {3, 0.25, 3}, {0, 0.125, -6}, {}, {.travel = {2, 1, 1}, .period = 3});
    hand.add_object({.type = "coin", .position = {0, 0.5, 0}, .carrier = lift, .automatic = true});
    add_box(hand, {5, 0.25, 5}, {6, 0.125, 0}, {}, {.spin = 70});
    return add_box(hand, {3, 0.25, 3}, {-6, 0.125, 0});
}

/// Beside the yard, one object of each type stands in rows.
Vec3 place_of_object(std::size_t type) {
    const std::size_t row = type / 7;
    return {4 * static_cast<double>(type % 7) - 12, 0, 4 * static_cast<double>(row) + 18};
}

void add_objects(Stagehand& hand) {
    for (std::size_t type = 0; type < built_in_object_types().size(); ++type) {
        hand.add_object({.type = built_in_object_types()[type].name,
                         .position = place_of_object(type),
                         .radius = 0.75,
                         .automatic = true});
    }
}

/// A pool, a field and an orbiting planet. They come late, since a world without them runs other code.
void add_wonders(Stagehand& hand) {
    hand.add_zone({.position = {-6, 1, 6}, .size = {8, 5, 8}});
    const Field field = hand.add_field({.position = {0, -1.5, 0}, .range = 6});
    require(hand.world().move_field(field, {{7, -1.5, -7}}));
    hand.add_body(
        Shape::rock(2, 1, 0.2),
        {.position = {6, 6, 6}, .platform = {.travel = {-3, 0, 0}, .period = 5, .spin = 40}, .planet = true});
}

Vec3 place_in_yard(std::size_t number) {
    const std::size_t row = number / 4 % 5;
    return {4.5 * static_cast<double>(number % 4) - 7, 4, 3.25 * static_cast<double>(row) - 6.5};
}

/// A thread takes 128 places in the list of characters. Leaving most of 256 empty gives two threads work,
/// at the cost of 20 characters.
std::vector<Character> add_cast(Stagehand& hand, const Moveset& moveset) {
    std::vector<Character> cast, extras;
    for (int place = 0; place < 256; ++place) {
        (place % 13 == 0 ? cast : extras)
            .push_back(hand.add_character({
                .moveset = moveset,
                .position = place_in_yard(cast.size()),
                .up = place == 65 ? Vec3{0.36, 0.8, -0.48} : unit_y,
                .collides_with = place % 3 == 0 ? level_layer : all_layers,
            }));
    }
    for (const Character extra : extras) hand.remove_character(extra);
    for (const std::size_t number : {0U, 7U, 14U, 17U}) hand.add_camera(cast[number]);
    return cast;
}

/// A snapshot knows a scaled property by its place in the tuning, which rests on the size of all before it.
void scale_last_number(World& world, Character character, const Moveset& moveset) {
    std::string last;
    for (const Module& module : moveset.modules()) {
        for (const auto& field : module->fields) {
            if (field.property.kind == PropertyKind::number) last = module->name + "." + field.property.name;
        }
    }
    require(world.scale_property(character, last, 0.875));
}

/// Shows the cast as much of the library as it can in a short time. Of every four, two are sent into one
/// object after another, one is put in one state after another, and one is left alone.
class Director {
public:
    Director(World& world, const Moveset& moveset, std::span<const Character> cast)
        : world_(&world), cast_(cast) {
        for (const Module& module : moveset.modules()) {
            for (const auto& state : module->states) states_.push_back(state.settings.name);
        }
    }

    void direct() {
        constexpr std::uint64_t visit_ticks = 60, run_up_ticks = 24, state_ticks = 16;
        const std::uint64_t tick = world_->tick();
        for (std::size_t number = 0; number < cast_.size(); ++number) {
            const Character character = cast_[number];
            const bool visits = number % 4 < 2;
            if (visits && tick % visit_ticks == 0) send_to_next_object(character);
            if (visits && tick % visit_ticks < run_up_ticks) continue;
            if (random_() % 12 == 0) require(world_->set_input(character, random_input()));
            if (number % 4 == 3 && tick % state_ticks == state_ticks - 1)
                require(world_->force_state(character, states_[next_state_++ % states_.size()]));
        }
    }

private:
    /// From the side, and next time round from above.
    void send_to_next_object(Character character) {
        const std::size_t types = built_in_object_types().size();
        const Vec3 offset = next_object_ < types ? Vec3{-1.5, 0, 0} : Vec3{-0.5, 2, 0};
        if (world_->vitals(character)) require(world_->respawn(character));
        require(world_->teleport(character, place_of_object(next_object_++ % types) + offset, 90));
        require(world_->set_input(character, {.move = {1, 0}}));
    }

    Input random_input() {
        const auto axis = [&] { return (static_cast<int>(random_() % 257) - 128) / 128.0; };
        return {.move = {axis(), axis()},
                .look = {axis(), axis()},
                .jump = random_() % 3 == 0,
                .crouch = random_() % 8 == 0,
                .action = random_() % 8 == 0};
    }

    World* world_;
    std::span<const Character> cast_;
    std::vector<std::string> states_;
    std::minstd_rand random_{1};
    std::size_t next_object_ = 0, next_state_ = 0;
};

/// Follows from the tick alone, so that a world restored from a snapshot can play on.
Input closing_input(std::uint64_t tick, std::size_t number) {
    const std::uint64_t phase = tick / 16 + number;
    return {.move = {static_cast<double>(phase % 3) - 1, 0.5}, .jump = phase % 2 == 0};
}

}  // namespace

std::vector<std::string_view> recordings() {
    std::vector<std::string_view> names(built_in_presets().begin(), built_in_presets().end());
    names.push_back(with_own_module);
    return names;
}

Moveset moveset_of(std::string_view recording) {
    if (recording != with_own_module) return *preset(recording);
    Moveset moveset = *preset("modern");
    require(moveset.add(gust_module()));
    return moveset;
}

void play(std::string_view recording, const WorldSettings& settings, const AfterTick& after_tick,
          std::ostream* script) {
    World world(settings);
    std::ostream nowhere(nullptr);
    Stagehand hand(world, script != nullptr ? *script : nowhere);
    const Moveset moveset = moveset_of(recording);
    const Body slab = add_yard(hand);
    add_objects(hand);
    const std::vector<Character> cast = add_cast(hand, moveset);
    scale_last_number(world, cast[2], moveset);

    Director director(world, moveset, cast);
    const auto before_tick = [&] {
        director.direct();
        if (world.tick() == directed_ticks / 2) add_wonders(hand);
    };
    const TickHooks hooks{before_tick, [&] { after_tick(world, cast); }};
    for (int frame = 1; world.tick() < directed_ticks; ++frame) {
        require(world.move_body(slab, {{-6 + frame / 256.0, 0.125, 0}, rotation_about(unit_y, frame)}));
        *world.advance(1.0 / 64, hooks);
    }
    while (world.tick() < last_tick) {
        for (std::size_t number = 0; number < cast.size(); ++number)
            hand.set_input(cast[number], closing_input(world.tick(), number));
        hand.step();
        after_tick(world, cast);
    }
}

}  // namespace bits
