// The calls with which a state holds, places, sizes and turns the body, and looks round it.
#include <algorithm>

#include "character/tick.hpp"

namespace gambol {

void Actor::hold_on(const Touch& touch) {
    const Vec3 normal = is_sane(touch.normal) ? normalized(tick().to_body(touch.normal), unit_y) : unit_y;
    tick().state_.placement.footing = {{to_floats(normal), touch.body, touch.face}, Support::held};
}

void Actor::set_grounded(bool grounded) {
    Footing& footing = tick().state_.placement.footing;
    footing = grounded ? Footing{{footing.normal, footing.body, footing.face}, Support::held} : Footing{};
}

bool Actor::fits(Vec3 offset) const { return is_sane(offset) && tick().body().fits(tick().to_body(offset)); }

bool Actor::place(Vec3 offset) {
    if (!fits(offset)) return false;
    tick().state_.placement.position += rotate(tick().state_.frame, offset);
    tick().before_turn_.reset();
    return true;
}

bool Actor::resize(double height) {
    CharacterData& character = tick().character_;
    if (!(height > 0)) return false;
    // Much lower, and the body would be too narrow to take steps of any use.
    constexpr double lowest_share = 0.05;
    height = std::clamp(height, lowest_share * motor().height, motor().height);
    if (height == character.height()) return true;
    const Hull hull(motor(), height);

    if (height > character.height() && !tick().body().fits_as(hull)) return false;
    character.state.lowered_to = height < motor().height ? height : 0;
    character.hull = hull;
    return true;
}

void Actor::regrow() { tick().state_.set(CharacterState::regrows, tick().state_.lowered_to > 0); }

std::optional<Touch> Actor::nearby_wall() const {
    if (tick().wall_memo_ == Tick::Memo::no_wall) return {};
    const double reach =
        leniency.wall_reach > wall_release ? std::min(leniency.wall_reach, height()) : wall_release;
    const Vec3 travel = is_sane(velocity()) ? tick().to_body(velocity()) * dt_ : Vec3{};
    const std::optional<Motor::NearWall> wall = tick().body().wall_within(reach, travel);
    if (!wall && tick().wall_memo_ == Tick::Memo::empty) tick().wall_memo_ = Tick::Memo::no_wall;
    return wall ? std::optional(tick().local_touch(wall->face)) : std::nullopt;
}

std::optional<Hit> Actor::cast(const Cast& cast) const {
    if (!is_sane(cast.from) || !is_sane(cast.to) || !(cast.radius >= 0 && cast.radius <= largest_coordinate))
        return {};
    const Pose space = frame();
    const Layers layers = cast.layers & tick().state_.collides_with;
    std::optional<Hit> hit =
        tick().stage_.scene.cast({to_world(space, cast.from), to_world(space, cast.to), cast.radius, layers,
                                  cast.hits_one_way, cast.hits_see_through});
    if (hit) {
        hit->point = to_local(space, hit->point);
        hit->normal = rotate(inverse(space.rotation), hit->normal);
    }
    return hit;
}

void Actor::draw_at(Vec3 offset) {
    CharacterData& character = tick().character_;
    if (!is_sane(offset)) return;
    character.drawn_offset = {character.trail.offset ? character.drawn_offset.before : Vec3{}, offset};
    character.trail.offset = true;
}

Quat Actor::lean() const { return tick().character_.overrides.lean; }

void Tick::set_lean(const Quat& turn) {
    character_.overrides.lean = turn;
    character_.note_overrides();
}

bool Actor::set_body_up(Vec3 up, Vec3 offset) {
    Tick& self = tick();
    if (!is_sane(up) || up == Vec3{} || !is_sane(offset)) return false;
    up = normalized(up);
    const Quat old = lean();
    const Vec3 old_up = body_up();
    if (up == old_up && offset == Vec3{}) return true;
    if (self.before_turn_) self.finish_turn();
    Placement& placement = self.state_.placement;
    const Placement before = placement;
    const Vec3 normal = ground_normal();
    // Each turn builds on the last, so that a facing is carried round a corkscrew.
    self.set_lean(up == unit_y ? Quat{}
                               : normalized(rotation_between(old_up, up, rotate(old, unit_z)) * old));
    if (grounded()) placement.footing.normal = to_floats(self.to_body(normal));
    placement.position += rotate(self.state_.frame, offset);

    const double radius = self.character_.hull.radius;
    if (self.body().push_out(longest_push * radius)) {
        // A middle that goes further than the radius might have crossed a face.
        const Vec3 from = to_local(frame(), before.position) + old_up * (height() / 2),
                   to = up * (height() / 2);
        if (length(to - from) < radius || !cast({.from = from, .to = to, .hits_one_way = false})) return true;
    }
    placement = before;
    self.set_lean(old);
    return false;
}

void Actor::take_path(Layers path) {
    constexpr Layers paths = first_path_layer | second_path_layer;
    CharacterData& character = tick().character_;
    const Layers layers = (character.state.collides_with & ~paths) | (path & paths);
    if (std::exchange(character.state.collides_with, layers) == layers) return;
    character.cache.clear();
    character.state.set(CharacterState::reshaped, !tick().body().push_out(character.hull.radius));
}

void Actor::turn_frame(Vec3 up) {
    CharacterData& character = tick().character_;
    if (!is_sane(up) || up == Vec3{} || normalized(up) == unit_y) return;
    character.turn_frame(normalized(up));
    character.state.set(CharacterState::reshaped, !tick().body().push_out(character.hull.radius));
}

}  // namespace gambol
