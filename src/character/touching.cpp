// The calls with which modules find objects, and with which the level harms a character.
#include <algorithm>

#include "character/tick.hpp"

namespace gambol {

void find_near_objects(const CharacterData& character, const Stage& stage) {
    std::vector<std::uint32_t>& near = stage.workspace.objects;
    near.clear();
    const VitalState* vitals = character.vitals();
    if (vitals == nullptr) return;
    const Vec3 up = turned(character.state.frame, unit_y);
    const Vec3 body_up = character.leans ? rotate(character.leaning_rotation, unit_y) : up;
    const double half_height = character.motor().height / 2;
    // A leaning body that is also low has its middle nearer to its feet.
    const double spare = character.leans ? half_height : 0;
    const Vec3 half_way = character.state.has(CharacterState::placed) ? Vec3{} : vitals->travel / 2;
    // Its platform has yet to carry it, and will do so by about as much as on the last tick.
    const double carried = length(to_doubles(character.state.platform_velocity)) * stage.dt;
    const double rise = dot(half_way, up);
    stage.objects->find_near(character.handle,
                             {character.state.placement.position + body_up * half_height - half_way,
                              character.motor().radius + length(half_way - up * rise) + carried + spare,
                              half_height + std::abs(rise) + carried + spare},
                             up, near);
}

std::size_t Actor::near_object_count() const {
    return tick().stage_.objects != nullptr ? tick().stage_.workspace.objects.size() : 0;
}

ObjectView Actor::near_object(std::size_t place) const {
    return tick().view_of(tick().stage_.objects->all()[tick().stage_.workspace.objects[place]]);
}

std::optional<ObjectView> Actor::object(Object object) const {
    const Objects::Entry* entry =
        tick().stage_.objects != nullptr ? tick().stage_.objects->find(object) : nullptr;
    return entry != nullptr ? std::optional(tick().view_of(*entry)) : std::nullopt;
}

ObjectView Tick::view_of(const Objects::Entry& entry) const {
    const Pose pose = stage_.objects->world_pose(entry);
    const Quat back = inverse(state_.frame);
    return {entry.state.handle,
            &stage_.objects->types[entry.facts.type],
            &entry.facts,
            {turned(back, pose.position - state_.placement.position), back * pose.rotation},
            entry.is_carried() ? velocity_of(entry.facts.carrier) : turned(back, entry.state.velocity)};
}

bool Actor::is_marked(std::size_t place) const {
    const ObjectState& state = tick().stage_.objects->all()[tick().stage_.workspace.objects[place]].state;
    return state.has(ObjectState::marked) || state.holder != Character{};
}

void Actor::mark(std::size_t place) {
    if (tick().stage_.marks != nullptr)
        tick().stage_.marks->set_mark(tick().stage_.workspace.objects[place], true);
}

void Actor::shove(Vec3 shift) {
    if (is_sane(shift) && !tick().state_.has(CharacterState::pinned))
        tick().travelled_ += tick().nudge(tick().to_body(shift));
}

Powers Actor::worn() const { return tick().state_.worn; }
void Actor::wear(Powers powers) { tick().state_.worn = powers; }
void Actor::note_bounce() { tick().state_.set(CharacterState::bounced, true); }

void Actor::hurt(double wedges) {
    if (!(wedges > 0)) return;
    VitalState* vitals = tick().character_.vitals();
    constexpr double bare_headed = 1.5;
    if (vitals != nullptr && vitals->bare) wedges *= bare_headed;
    if (vitals != nullptr)
        vitals->hurting = std::min(vitals->hurting + VitalState::quarters * wedges, double{full_health});
    emit(events::hurt, wedges);
}

}  // namespace gambol
