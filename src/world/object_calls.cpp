// The world's calls about objects.
#include <fmt/format.h>

#include <algorithm>

#include "gambol/wording.hpp"
#include "math/hash.hpp"
#include "math/poses.hpp"
#include "properties/text.hpp"
#include "world/content.hpp"
#include "world/object_checks.hpp"

namespace gambol {
namespace {

/// In metres. A smaller object is a mistake, such as a size that was left at zero.
constexpr double smallest_object = 0.001;
constexpr double largest_value = 1e6;
/// A character has a bit for each key.
constexpr double most_keys = 31;

bool answers_to(const ObjectType& type, std::string_view name) {
    return type.name == name || std::ranges::count(type.other_names, name) > 0;
}

template <class Types>
Result<std::uint32_t> index_of(const Types& types, std::string_view written) {
    const std::string name = lower_case(trimmed(written));
    const auto found =
        std::ranges::find_if(types, [&](const ObjectType& type) { return answers_to(type, name); });
    if (found != types.end()) return static_cast<std::uint32_t>(found - types.begin());
    std::vector<std::string> names;
    for (const ObjectType& type : types) names.push_back(type.name);
    return Error{unknown_name("object type", written, names)};
}

ObjectShape shape_of(const ObjectSettings& settings, const ObjectShape& usual) {
    const double radius = settings.radius.value_or(usual.radius),
                 height = settings.height.value_or(usual.height);
    // One size of a hurt cylinder is enough to give it one.
    const bool hurts = usual.hurt_radius > 0;
    const double hurt_radius = hurts                  ? usual.hurt_radius * (radius / usual.radius)
                               : settings.hurt_height ? radius
                                                      : 0;
    const double hurt_height = hurts                  ? usual.hurt_height * (height / usual.height)
                               : settings.hurt_radius ? height
                                                      : 0;
    const double scale = settings.scale;
    return {radius * scale, height * scale, settings.hurt_radius.value_or(hurt_radius) * scale,
            settings.hurt_height.value_or(hurt_height) * scale, settings.down.value_or(usual.down) * scale};
}

Status check_shape(std::string_view whose, const ObjectShape& shape) {
    const auto check = [&](std::string_view what, double size, double least) {
        return size >= least && size <= largest_object
                   ? Status()
                   : check_number(fmt::format("{} {}", whose, what), size, least, largest_object);
    };
    return first_failure({check("radius", shape.radius, smallest_object),
                          check("height", shape.height, smallest_object),
                          check("hurt_radius", shape.hurt_radius, 0),
                          check("hurt_height", shape.hurt_height, 0), check("down", shape.down, 0)});
}

Status check_box(const ObjectSettings& settings, const ObjectType& type) {
    if (!settings.box) return {};
    if (!type.is_volume)
        return Error{
            fmt::format("a {} is a cylinder, and has no box; give it a radius and a height", type.name)};
    const auto check = [](double side) {
        return check_number("a side of the object's box", side, smallest_object, largest_object);
    };
    return first_failure({check(settings.box->x), check(settings.box->y), check(settings.box->z)});
}

Status check_power(Powers power, const ObjectType& type) {
    constexpr Powers of_power_ups = powers::speed_shoes | powers::super | powers::shields;
    if (type.name == "power_up" && (power & ~of_power_ups) != 0)
        return Error{fmt::format("no power_up gives '{}'; expected speed_shoes, super or a shield",
                                 names_of(static_cast<Powers>(power & ~of_power_ups)))};
    if (type.name != "cap" || (power & ~powers::caps) == 0) return {};
    return Error{fmt::format("no cap gives '{}'; expected wing_cap, metal_cap or vanish_cap, or none",
                             names_of(static_cast<Powers>(power & ~powers::caps)))};
}

}  // namespace

Status check_facts(const ObjectFacts& facts, const ObjectType& type) {
    const bool is_key = facts.has(object_traits::key) || type.name == "warp_door";
    const double most_value = is_key ? most_keys : type.name == "path_switcher" ? 2 : largest_value;
    return first_failure({check_shape("the object's", facts.shape),
                          check_number("the object's value", facts.value, 0, most_value),
                          check_position("the object's target", facts.target),
                          check_power(facts.power, type)});
}

Error stale_object() { return {"the object is not in this world: it was removed, or never added"}; }

Result<const ObjectType*> find_object_type(std::string_view name, std::span<const ObjectType> own) {
    if (const Result<std::uint32_t> index = index_of(built_in_object_types(), name))
        return &built_in_object_types()[*index];
    if (const Result<std::uint32_t> index = index_of(own, name)) return &own[*index];
    std::vector<ObjectType> all(built_in_object_types().begin(), built_in_object_types().end());
    all.insert(all.end(), own.begin(), own.end());
    return index_of(all, name).error();
}

Status World::add_object_type(const ObjectType& type) {
    std::deque<ObjectType>& types = content_->objects.types;
    if (!is_snake_case(type.name))
        return Error{in_quotes(type.name) +
                     " cannot name an object type; expected lower-case letters, digits and underscores"};
    if (index_of(types, type.name))
        return Error{fmt::format("there is already an object type named {}; rename this one", type.name)};
    if (type.meet == nullptr)
        return Error{fmt::format("the object type {} does nothing; expected a meet function", type.name)};
    Status valid = first_failure({check_number("the type's order", type.order, -largest_value, largest_value),
                                  check_shape("the type's", type.shape)});
    if (valid) types.push_back(type);
    return valid;
}

Result<Object> World::Content::add_object(const ObjectSettings& object) {
    const Result<std::uint32_t> index = index_of(objects.types, object.type);
    if (!index) return index.error();
    const Result<Pose> pose = checked_pose("the object's", {object.position, object.rotation});
    if (!pose) return pose.error();
    const ObjectType& type = objects.types[*index];
    const ObjectFacts facts{
        .shape = shape_of(object, type.shape),
        .box = object.box.value_or(Vec3{}),
        .target = object.target.value_or(Vec3{}),
        .name = object.name.empty() ? 0 : hash_bytes(std::as_bytes(std::span(object.name))),
        .carrier = object.carrier,
        .body = object.body,
        .value = object.value.value_or(type.value),
        .traits = object.traits | (lower_case(trimmed(object.type)) == "key" ? object_traits::key : 0),
        .tag = object.tag,
        .type = *index,
        .power = object.power,
        .automatic = object.automatic,
        .has_target = object.target.has_value()};
    const Status valid =
        first_failure({check_number("the object's scale", object.scale, smallest_object, largest_object),
                       check_facts(facts, type), check_box(object, type),
                       check_body_of(scene, "the object's carrier", object.carrier),
                       check_body_of(scene, "the object's body", object.body)});
    if (!valid) return valid.error();
    if (facts.name != 0) objects.names.emplace(facts.name, object.name);
    scene.note_features(object_feature);
    return objects.add(facts, *pose, tick == 0);
}

Result<Object> World::add_object(const ObjectSettings& settings) {
    const StandardFloatMode mode;
    return content_->add_object(settings);
}

Status World::remove_object(Object object) {
    if (content_->objects.find(object) == nullptr) return stale_object();
    content_->objects.edit(object.index, [](ObjectState& state) { state.set(ObjectState::gone, true); });
    return {};
}

Status World::move_object(Object object, const Pose& pose, Vec3 velocity) {
    const Objects::Entry* entry = content_->objects.find(object);
    if (entry == nullptr) return stale_object();
    const StandardFloatMode mode;
    const bool same_rotation = pose.rotation == entry->state.pose.rotation;
    const Result<Pose> place = same_rotation ? Result<Pose>(pose) : checked_pose("the object's", pose);
    if (!place) return place.error();
    if (Status valid = check_position("the object's position", pose.position); !valid) return valid;
    if (Status valid = velocity == Vec3{} ? Status() : check_velocity("the object's velocity", velocity);
        !valid)
        return valid;
    content_->objects.edit(object.index, [&](ObjectState& state) {
        state.pose = *place;
        state.velocity = velocity;
        state.set(ObjectState::loose | ObjectState::detached, false);
    });
    return {};
}

Status World::clear_mark(Object object) {
    if (content_->objects.find(object) == nullptr) return stale_object();
    content_->objects.set_mark(object.index, false);
    return {};
}

Result<ObjectReport> World::report(Object object) const {
    const Objects& objects = content_->objects;
    const Objects::Entry* entry = objects.find(object);
    if (entry == nullptr) return stale_object();
    const ObjectState& state = entry->state;
    Pose shown = state.pose;
    if (const CharacterData* holder = content_->find(state.holder)) {
        shown.position += pose(state.holder)->position - holder->state.placement.position;
    } else if (state.has(ObjectState::loose)) {
        shown.position -= state.velocity * ((1 - content_->blend) / rate());
    } else if (const Result<Pose> space = entry->is_carried() ? pose(entry->facts.carrier) : Pose{}) {
        shown = placed_in(*space, shown);
    }
    const auto name = objects.names.find(entry->facts.name);
    return ObjectReport{objects.types[entry->facts.type].name,
                        name != objects.names.end() ? name->second : std::string_view(),
                        entry->facts,
                        shown,
                        state.has(ObjectState::marked),
                        state.holder != Character{}};
}

void World::list_objects(std::vector<Object>& objects) const {
    objects.clear();
    for (const Objects::Entry& entry : content_->objects.all()) {
        if (!entry.state.has(ObjectState::gone)) objects.push_back(entry.state.handle);
    }
}

}  // namespace gambol
