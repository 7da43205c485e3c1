#include "bench/levels.hpp"

#include <fmt/format.h>

#include <cmath>

namespace gambol::playground {
namespace {

int side_of_a_square(std::size_t area) { return static_cast<int>(std::ceil(std::sqrt(area))); }

/// The tables take turns. The last of each ten travels.
std::string on_a_grid(std::size_t count, double height, std::initializer_list<std::string_view> tables) {
    constexpr double spacing = 5;
    const auto side = static_cast<std::size_t>(side_of_a_square(count));
    const auto place = [&](std::size_t step) {
        return spacing * (static_cast<double>(step) - std::floor(static_cast<double>(side) / 2) + 0.5);
    };
    std::string text =
        "format = 1\nspawn = [0, 0, 0]\n[[body]]\nbox = [4000, 1, 4000]\nposition = [0, -0.5, 0]\n";
    for (std::size_t index = 0; index < count; ++index) {
        text += fmt::format("{}\nposition = [{}, {}, {}]\n{}", std::data(tables)[index % tables.size()],
                            place(index % side), height, place(index / side),
                            index % 10 == 9 ? "travel = [2, 0, 0]\n" : "");
    }
    return text;
}

}  // namespace

std::string among_objects(std::size_t count) {
    constexpr std::string_view coin = "[[object]]\ntype = 'coin'";
    return on_a_grid(count, 0,
                     {coin, coin, "[[object]]\ntype = 'breakable_block'\nsolid = true", coin,
                      "[[object]]\ntype = 'bounce_top'"});
}

std::string among_bodies(std::size_t count) {
    return on_a_grid(count, 0.5, {"[[body]]\nbox = [1, 1, 1]"}) + "[[field]]\nshape = 'parallel'\n";
}

std::string among_fields(std::size_t count) {
    return on_a_grid(count, 8,
                     {"[[field]]\nshape = 'point'\nrange = 2", "[[field]]\nshape = 'cube'\nrange = 1",
                      "[[field]]\nshape = 'torus'\nrange = 1"});
}

Level hills(std::size_t triangles) {
    const int columns = side_of_a_square(triangles / 2) + 1;
    std::vector<float> heights;
    for (int row = 0; row < columns; ++row) {
        for (int column = 0; column < columns; ++column)
            heights.push_back(static_cast<float>(sine(11.0 * column) * cosine(7.0 * row)));
    }
    Level level;
    level.bodies.push_back({{.mesh = *Mesh::from_heights({heights, static_cast<std::size_t>(columns)}),
                             .position = Vec3{1, 0, 1} * (-columns / 2.0)}});
    return level;
}

Exploration explored_floor(std::size_t cells) {
    const int half = side_of_a_square(cells) / 2;
    Exploration found;
    for (int x = -half; x < half; ++x) {
        for (int z = -half; z < half; ++z) found.cells.push_back(cell_at({x + 0.5, 0, z + 0.5}));
    }
    return found;
}

}  // namespace gambol::playground
