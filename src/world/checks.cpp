// What the world refuses, and how it says so.
#include <fmt/format.h>

#include "math/limits.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

Status check_vector(std::string_view what, Vec3 a, double limit, std::string_view unit) {
    if (within(a, limit)) return {};
    return Error{fmt::format("{} is ({}, {}, {}); expected finite numbers of at most {:g} {}", what, a.x, a.y,
                             a.z, limit, unit)};
}

}  // namespace

Error stale_character() { return {"the character is not in this world: it was removed, or never added"}; }
Error stale_body() { return {"the body is not in this world: it was removed, or never added"}; }

Status check_own(const Scene& scene, Body body) {
    if (scene.owns(body)) return {};
    if (!scene.has_host() || !is_hosted(body)) return stale_body();
    return Error{"the body is the host's; expected one from add_body"};
}

Status check_body_of(const Scene& scene, std::string_view what, Body body) {
    if (body == Body{} || scene.owns(body)) return {};
    return Error{fmt::format("{}: {}", what, check_own(scene, body).error().message)};
}

Error stale_camera() { return {"the camera is not in this world: it was removed, or never added"}; }

Error called_in_hook(std::string_view call) {
    return {fmt::format("{} was called from a tick hook; expected it between frames", call)};
}

Status check_position(std::string_view what, Vec3 position) {
    return check_vector(what, position, largest_coordinate, "m");
}
Status check_velocity(std::string_view what, Vec3 velocity) {
    return check_vector(what, velocity, highest_speed, "m/s");
}

Status check_direction(std::string_view what, Vec3 direction) {
    constexpr double shortest = 1e-9;  // Below this, squaring it loses its direction.
    if (within(direction, largest_coordinate) && !within(direction, shortest)) return {};
    return Error{fmt::format("{} is ({}, {}, {}); expected a finite direction that is not zero", what,
                             direction.x, direction.y, direction.z)};
}

Status check_number(std::string_view what, double value, double lowest, double highest) {
    if (value >= lowest && value <= highest) return {};
    return Error{fmt::format("{} is {}; expected a number from {:g} to {:g}", what, value, lowest, highest)};
}

Result<Pose> checked_pose(std::string_view whose, const Pose& pose) {
    if (!within(pose.position, largest_coordinate))
        return check_position(fmt::format("{} position", whose), pose.position).error();
    const Quat& q = pose.rotation;
    if (!is_nearly_unit(q)) {
        return Error{fmt::format("{} rotation is ({}, {}, {}, {}); expected a unit quaternion", whose, q.x,
                                 q.y, q.z, q.w)};
    }
    return Pose{pose.position, normalized(q)};
}

Status check_input(const Input& input) {
    // Only a finite number gives zero when it is taken from itself.
    // NOLINTNEXTLINE(misc-redundant-expression)
    const auto zero_if_finite = [](double value) { return value - value; };
    const double sum = zero_if_finite(input.move.x) + zero_if_finite(input.move.y) +
                       zero_if_finite(input.look.x) + zero_if_finite(input.look.y) +
                       zero_if_finite(input.view_heading) + zero_if_finite(input.view_pitch) +
                       zero_if_finite(input.turn.x) + zero_if_finite(input.turn.y);
    if (sum == 0) return {};
    return Error{
        fmt::format("the input has move ({}, {}), look ({}, {}), turn ({}, {}) and view ({}, {}); expected "
                    "finite numbers",
                    input.move.x, input.move.y, input.look.x, input.look.y, input.turn.x, input.turn.y,
                    input.view_heading, input.view_pitch)};
}

Result<std::shared_ptr<const Program>> program_for(const Moveset& moveset, double rate) {
    std::shared_ptr<const Program> program = moveset.program();
    if (program == nullptr) return moveset.check().error();
    if (program->scale.pinned && rate != 0 && rate != program->scale.rate) {
        return Error{fmt::format("the moveset runs only at {} ticks a second, and the world runs at {}",
                                 program->scale.rate, rate)};
    }
    return program;
}

Status World::Content::check_rate() const {
    return settings.rate == 0 ? Status{}
                              : check_number("the world's rate", settings.rate, lowest_rate, highest_rate);
}

}  // namespace gambol
