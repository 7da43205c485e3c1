#include "camera/film.hpp"

#include <algorithm>

namespace gambol::hazards {

Moveset tuned(std::string_view name,
              std::initializer_list<std::pair<std::string_view, std::string_view>> changes) {
    Moveset moveset = *preset(name);
    for (const auto& [property, value] : changes)
        EXPECT_EQ(refusal(moveset.set(property, value)), "accepted");
    return moveset;
}

double Frame::framing() const {
    double furthest = 0;
    for (const Vec3 point : {report.position, report.position + report.up * report.height}) {
        const Vec3 way = point - view.position;
        const double reach = dot(way, view.forward) * tangent(view.field_of_view / 2);
        if (reach <= 0) return infinity;
        furthest = std::max({furthest, std::abs(dot(way, view.up)) / reach,
                             std::abs(dot(way, view.right())) / (reach * 16 / 9)});
    }
    return furthest;
}

double turn_between(const View& first, const View& second) {
    // The three axes move by 8 sin^2(angle / 2) in all, as squares.
    const double moved = length_squared(first.forward - second.forward) +
                         length_squared(first.up - second.up) +
                         length_squared(first.right() - second.right());
    return 2 * arc_tangent(std::sqrt(moved / 8), std::sqrt(std::max(1 - moved / 8, 0.0)));
}

Film::Film(const Faces& faces, const CharacterSettings& character, double rate)
    : world({.rate = rate}), own_oracle_(faces), oracle_(&*own_oracle_) {
    if (!faces.empty()) *world.add_body({.mesh = mesh_of(faces)});
    begin(character);
}

Film::Film(const Oracle& oracle, World&& scenery, const CharacterSettings& character)
    : world(std::move(scenery)), oracle_(&oracle) {
    begin(character);
}

void Film::begin(const CharacterSettings& character) {
    hero = *world.add_character(character);
    camera = *world.add_camera(hero);
    take_frame();
}

void Film::roll(double seconds, const Input& input) {
    for (long left = std::lround(seconds * world.rate()); left > 0; --left) tick(input);
}

void Film::tick(const Input& input) {
    if (before_tick) before_tick();
    EXPECT_TRUE(world.set_input(hero, input));
    world.step();
    take_frame();
    check_turning(input);
}

void Film::take_frame() {
    frames.push_back({*world.view(camera), *world.report(hero)});
    if (testing::Test::HasFailure()) return;
    const View& view = now().view;
    const Report& report = now().report;
    const auto where = [&] {
        return fmt::format("tick {}, feet {}, camera {}", world.tick(), report.position, view.position);
    };
    EXPECT_FALSE(oracle_->touches(view.position, view.position, 0.25 - 0.001))
        << "too near a face: " << where();

    // The line goes to the body itself, and not to any point that the camera has chosen.
    const Vec3 chest = report.position + report.up * (0.75 * report.height);
    const bool hidden = checks_sight && !report.stuck && oracle_->crossing(view.position, chest);
    hidden_ = hidden ? hidden_ + 1 / world.rate() : 0;
    longest_hidden = std::max(longest_hidden, hidden_);
    EXPECT_LE(hidden_, 0.25) << "out of sight: " << where();

    EXPECT_NEAR(length(view.forward) + length(view.up) + dot(view.forward, view.up), 2, 1e-9) << where();
    EXPECT_LT(std::abs(dot(view.right(), view.reference_up)), sine(0.1)) << "rolled: " << where();
}

void Film::check_turning(const Input& input) {
    const bool manual = input.look != Vec2{} || input.turn != Vec2{} || input.recentre;
    since_manual_ = manual ? 0 : since_manual_ + 1 / world.rate();
    const View &before = frames[frames.size() - 2].view, &after = now().view;
    if (!checks_turning || since_manual_ < 0.5 || before.cuts != after.cuts || testing::Test::HasFailure())
        return;
    EXPECT_LE(turn_between(before, after) * world.rate(), 270) << "turned too fast: tick " << world.tick();
    EXPECT_LT(std::abs(after.field_of_view - before.field_of_view) * world.rate(), 20)
        << "zoomed too fast: tick " << world.tick();
}

std::pair<double, double> Film::range(const std::function<double(const Frame&)>& figure,
                                      std::size_t first) const {
    EXPECT_LT(first, frames.size());
    std::pair found{infinity, -infinity};
    for (const Frame& frame : std::span(frames).subspan(first))
        found = {std::min(found.first, figure(frame)), std::max(found.second, figure(frame))};
    return found;
}

double Film::spread(const std::function<double(const Frame&)>& figure, std::size_t first) const {
    const auto [least, most] = range(figure, first);
    return most - least;
}

std::pair<double, double> Film::steps(const std::function<double(const Frame&)>& figure,
                                      std::size_t first) const {
    return range([&](const Frame& frame) { return figure(frame) - figure((&frame)[-1]); }, first + 1);
}

}  // namespace gambol::hazards
