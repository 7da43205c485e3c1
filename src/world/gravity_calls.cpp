// The world's calls about gravity.
#include <fmt/format.h>

#include "character/gravitation.hpp"
#include "gravity/loose.hpp"
#include "math/poses.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

/// Lengths and scales lie between these, which keeps their products finite and their quotients too.
constexpr double least = 1e-6, most = 1e6;
constexpr double longest_loose_move = 60;

Error stale_field() { return {"the field is not in this world: it was removed, or never added"}; }

Status check_wire(const std::vector<Vec3>& points) {
    if (points.size() < 2 || points.size() > most_wire_points)
        return Error{fmt::format("the field has {} points; a wire needs from 2 to {}", points.size(),
                                 most_wire_points)};
    for (const Vec3 point : points) {
        if (Status valid = check_position("one of the field's points", point); !valid) return valid;
    }
    return {};
}

Status check_field(const FieldSettings& field) {
    return first_failure(
        {check_number("the field's shape", static_cast<int>(field.shape), 0,
                      static_cast<int>(FieldShape::wire)),
         check_number("the field's scale", field.scale, least, most),
         check_number("the field's range", field.range.value_or(1), least, largest_coordinate),
         check_number("the field's offset", field.offset, 0, largest_coordinate),
         check_number("the field's radius", field.radius, least, largest_coordinate),
         check_number("the field's height", field.height, least, largest_coordinate),
         check_position("the field's size", field.size),
         check_number("the least of the field's size", std::min({field.size.x, field.size.y, field.size.z}),
                      least, largest_coordinate),
         check_number("the field's width", field.width, 0, field.radius),
         check_number("the field's cut", field.cut, 0, 1 - least),
         check_number("the field's sector", field.sector, least, 360),
         check_number("the field's base_distance", field.base_distance, 0, largest_coordinate),
         check_number("the field's measured_axis", field.measured_axis.value_or(0), 0, 2),
         field.shape == FieldShape::wire ? check_wire(field.points) : Status{}});
}

Status check_loose(const LooseBody& body, double seconds) {
    // Unlike most calls, this one is made for many bodies on every tick.
    for (const Status& check :
         {check_position("the loose body's position", body.position),
          check_velocity("the loose body's velocity", body.velocity),
          check_direction("the loose body's up", body.up),
          check_position("the loose body's resting_at", body.resting_at),
          check_number("the loose body's radius", body.radius, 0, most),
          check_number("the loose body's gravity", body.gravity, 0, most),
          check_number("the loose body's terminal_speed", body.terminal_speed, 0, highest_speed),
          check_number("the loose body's drag", body.drag, 0, 1),
          check_number("the loose body's bounce", body.bounce, 0, 1),
          check_number("the loose body's grip", body.grip, 0, 1),
          check_number("the time", seconds, 0, longest_loose_move)}) {
        if (!check) return check;
    }
    return {};
}

}  // namespace

Result<Field> World::add_field(const FieldSettings& settings) {
    const StandardFloatMode mode;
    const Result<Pose> pose = checked_pose("the field's", {settings.position, settings.rotation});
    if (!pose) return pose.error();
    if (const Status valid = check_field(settings); !valid) return valid.error();
    if (const Status own = check_body_of(content_->scene, "the field's carrier", settings.carrier); !own)
        return own.error();
    FieldSettings checked = settings;
    checked.rotation = pose->rotation;
    return content_->gravity.fields.add(content_->scene, checked);
}

Status World::remove_field(Field field) {
    if (!content_->gravity.fields.holds(field)) return stale_field();
    const StandardFloatMode mode;
    content_->gravity.fields.remove(field);
    content_->gravity.count_walkers(0);
    return {};
}

Status World::move_field(Field field, const Pose& pose, double scale) {
    Fields& fields = content_->gravity.fields;
    if (!fields.holds(field)) return stale_field();
    const StandardFloatMode mode;
    const Result<Pose> place = checked_pose("the field's", pose);
    if (!place) return place.error();
    if (Status valid = check_number("the field's scale", scale, least, most); !valid) return valid;
    fields.set(content_->scene, {field, *place, scale, fields.record(field.index).active});
    return {};
}

Status World::enable_field(Field field, bool active) {
    Fields& fields = content_->gravity.fields;
    if (!fields.holds(field)) return stale_field();
    const StandardFloatMode mode;
    Fields::Record record = fields.record(field.index);
    record.active = active ? 1 : 0;
    fields.set(content_->scene, record);
    return {};
}

Result<Pose> World::pose(Field field) const {
    const Fields& fields = content_->gravity.fields;
    if (!fields.holds(field)) return stale_field();
    const Pose& own = fields.record(field.index).pose;
    if (fields.carrier(field.index) == Body{}) return own;
    return placed_in(*pose(fields.carrier(field.index)), own);
}

void World::set_ordinary_gravity(bool on) { content_->gravity.ordinary = on; }

Status World::set_field_filter(Character character, const FieldFilter& filter) {
    return edit(content_->find(character), {},
                [&](CharacterData& data) { gravity_memory(data).filter = filter; });
}

Result<Pull> World::gravity_at(Vec3 point, const GravityQuery& query) const {
    if (const Status valid = check_position("the point", point); !valid) return valid.error();
    const StandardFloatMode mode;
    return content_->gravity.pull_at(point, query);
}

Result<bool> World::move_loose(LooseBody& body, double seconds) const {
    if (const Status valid = check_loose(body, seconds); !valid) return valid.error();
    const StandardFloatMode mode;
    body.up = normalized(body.up);
    return gambol::move_loose(content_->gravity, rate(), body, seconds);
}

}  // namespace gambol
