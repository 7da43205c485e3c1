// Plays a fixed scene with each preset, and prints the hash once a second. Every build must print the same.
// This file's own arithmetic is exact, so that the host's flags cannot change the scene.
#include <gambol/gambol.hpp>
#include <iostream>
#include <random>

namespace {

using namespace gambol;

void require(const Status& status) {
    if (!status) abort_with(status.error());
}

Body add_box(World& world, Vec3 size, Vec3 position, Quat rotation = {}, const Platform& platform = {}) {
    return *world.add_body(
        {.mesh = *Mesh::box(size), .position = position, .rotation = rotation, .platform = platform});
}

/// Returns a slab for the host to move.
Body build_yard(World& world) {
    add_box(world, {26, 1, 26}, {0, -0.5, 0});
    for (const double side : {-12, 12}) {
        add_box(world, {1, 12, 26}, {side, 6, 0});
        add_box(world, {26, 12, 1}, {0, 6, side});
    }
    add_box(world, {6, 1, 8}, {-7, 0.5, 6}, rotation_about(unit_x, -25));
    add_box(world, {4, 1, 6}, {8, 1, 7}, rotation_about(unit_z, 55));
    add_box(world, {3, 3, 3}, {0, 0.5, 7}, normalized(Quat{0.2, 0.5, 0.1, 0.8}));
    for (int step = 0; step < 8; ++step) add_box(world, {4, 0.5, 4}, {-7, 0.25 * step, -4 - 0.5 * step});
    *world.add_body({.mesh = *Mesh::sphere(3), .position = {7, -1.5, -7}});
    add_box(world, {3, 0.25, 3}, {0, 0.125, -6}, {}, {.travel = {2, 1, 1}, .period = 3});
    add_box(world, {5, 0.25, 5}, {6, 0.125, 0}, {}, {.spin = 70});
    return add_box(world, {3, 0.25, 3}, {-6, 0.125, 0});
}

/// A pool, a field and an orbiting planet.
void add_wonders(World& world) {
    *world.add_zone({.position = {-6, 1, 6}, .size = {8, 5, 8}});
    *world.add_field({.shape = FieldShape::point, .position = {7, -1.5, -7}, .range = 6});
    *world.add_body({.mesh = *Mesh::rock(2, 1, 0.2),
                     .position = {6, 6, 6},
                     .platform = {.travel = {-3, 0, 0}, .period = 5, .spin = 40},
                     .planet = true});
}

std::vector<Character> add_crowd(World& world, const Moveset& moveset) {
    std::vector<Character> crowd;
    for (int index = 0; index < 64; index += 2) {
        const int row = index / 8;
        crowd.push_back(*world.add_character({
            .moveset = moveset,
            .position = {2.5 * (index % 8) - 9, 5, 2.5 * row - 9},
            .up = index % 5 == 0 ? Vec3{0.36, 0.8, -0.48} : unit_y,
            .collides_with = index % 3 == 0 ? level_layer : all_layers,
        }));
        if (index % 8 == 2) *world.add_camera(crowd.back());
    }
    return crowd;
}

Input random_input(std::minstd_rand& random) {
    const auto axis = [&] { return (static_cast<int>(random() % 257) - 128) / 128.0; };
    return {.move = {axis(), axis()},
            .look = {axis(), axis()},
            .jump = random() % 3 == 0,
            .crouch = random() % 8 == 0,
            .action = random() % 8 == 0};
}

void play(std::string_view name) {
    World world;
    const Body slab = build_yard(world);
    const std::vector<Character> crowd = add_crowd(world, *preset(name));
    std::minstd_rand random(1);
    for (int frame = 1; frame <= 640; ++frame) {
        for (const Character character : crowd) {
            if (random() % 20 == 0) require(world.set_input(character, random_input(random)));
        }
        require(world.move_body(slab, {{-6 + frame / 256.0, 0.125, 0}, rotation_about(unit_y, frame)}));
        if (frame == 320) add_wonders(world);
        *world.advance(1.0 / 64);
        if (frame % 64 == 0) std::cout << world.tick() << ' ' << std::hex << world.hash() << std::dec << '\n';
    }
}

}  // namespace

int main() {
    for (const std::string_view name : built_in_presets()) play(name);
}
