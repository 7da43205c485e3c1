#include "character/objects.hpp"

#include <algorithm>
#include <numeric>

#include "math/box.hpp"

namespace gambol {
namespace {

using enum ObjectState::Flag;

constexpr std::uint8_t in_carried = 1, in_active = 2;

bool is_active(const ObjectState& state) {
    return !state.has(gone) && (state.has(loose) || state.holder != Character{});
}

/// Round the object, whichever way up it is met.
Spindle spindle_of(const ObjectFacts& facts, Vec3 position) {
    if (facts.box != Vec3{}) return {position, length(facts.box) / 2, length(facts.box) / 2};
    return {position, facts.shape.radius,
            std::max(facts.shape.down, std::abs(facts.shape.height - facts.shape.down))};
}

}  // namespace

Pose Objects::world_pose(const Entry& entry) const {
    const Pose& own = entry.state.pose;
    if (!entry.is_carried()) return own;
    const Pose space = scene_->space_of(entry.facts.carrier);
    return {to_world(space, own.position), space.rotation * own.rotation};
}

void Objects::place(std::uint32_t index) {
    const Entry& entry = entries_[index];
    if (entry.state.has(gone)) return grid_.remove(index);
    grid_.put(index, spindle_of(entry.facts, world_pose(entry).position));
    const auto add_to = [&](std::vector<std::uint32_t>& list, std::uint8_t bit) {
        if ((listed_[index] & bit) == 0) list.push_back(index);
        listed_[index] |= bit;
    };
    if (entry.is_carried()) add_to(carried_, in_carried);
    if (is_active(entry.state)) add_to(active_, in_active);
}

template <class Belongs>
void Objects::prune(std::vector<std::uint32_t>& list, std::uint8_t bit, const Belongs& belongs) {
    std::erase_if(list, [&](std::uint32_t index) {
        if (index < entries_.size() && belongs(entries_[index])) return false;
        listed_[index] &= static_cast<std::uint8_t>(~bit);
        return true;
    });
}

const std::vector<std::uint32_t>& Objects::active() {
    prune(active_, in_active, [](const Entry& entry) { return is_active(entry.state); });
    return active_;
}

void Objects::note_change(std::uint32_t index) {
    // A later object that has gone leaves no trace, and its place is free.
    const bool freed = index >= level_count_ && entries_[index].state.has(gone);
    const std::uint64_t bit = std::uint64_t{1} << index % 64;
    changed_[index / 64] = freed ? changed_[index / 64] & ~bit : changed_[index / 64] | bit;
    if (freed) first_free_ = std::min<std::size_t>(first_free_, index);
    place(index);
}

void Objects::set_mark(std::uint32_t index, bool is_marked) {
    Entry& entry = entries_[index];
    entry.state.set(marked, is_marked);
    const bool as_added = index < level_count_ && entry.state.flags == 0 && entry.state.pose == entry.home &&
                          entry.state.velocity == Vec3{} && entry.state.holder == Character{};
    const std::uint64_t bit = std::uint64_t{1} << index % 64;
    changed_[index / 64] = as_added ? changed_[index / 64] & ~bit : changed_[index / 64] | bit;
}

Object Objects::add(const ObjectFacts& facts, const Pose& pose, bool of_the_level) {
    if (of_the_level && entries_.size() == level_count_) {
        const Object handle{static_cast<std::uint32_t>(level_count_++), 1};
        grow_to(level_count_);
        entries_.back() = {{handle, pose, {}}, facts, pose};
        place(handle.index);
        return handle;
    }
    first_free_ = std::max(first_free_, level_count_);
    while (first_free_ < entries_.size() && !entries_[first_free_].state.has(gone)) ++first_free_;
    // Generations from 2 on, which skip 0 and 1 should they ever wrap.
    serial_ = std::max(serial_ + 1, 2U);
    const Object handle{static_cast<std::uint32_t>(first_free_), serial_};
    restore({handle, pose, {}}, facts);
    return handle;
}

void Objects::grow_to(std::size_t count) {
    if (entries_.size() < count)
        entries_.resize(count,
                        {.state = {.pose = {}, .velocity = {}, .flags = gone}, .facts = {}, .home = {}});
    listed_.resize(std::max(listed_.size(), count));
    changed_.resize(std::max(changed_.size(), (count + 63) / 64));
}

void Objects::follow() {
    prune(carried_, in_carried,
          [](const Entry& entry) { return entry.is_carried() && !entry.state.has(gone); });
    for (const std::uint32_t index : carried_) place(index);
}

void Objects::drop_from(Body carrier) {
    const Pose space = scene_->space_of(carrier);
    for (Entry& entry : entries_) {
        if (entry.facts.carrier != carrier) continue;
        entry.state.pose = world_pose(entry);
        entry.home = {to_world(space, entry.home.position), space.rotation * entry.home.rotation};
        entry.facts.carrier = {};
    }
}

void Objects::shift(Vec3 offset) {
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        Entry& entry = entries_[index];
        if (!entry.is_carried()) entry.state.pose.position += offset;
        if (entry.facts.carrier == Body{}) entry.home.position += offset;
        entry.facts.target += offset;
        place(index);
    }
}

void Objects::find_near(const Spindle& spindle, Vec3 up, std::vector<std::uint32_t>& indices) const {
    grid_.find(spindle, up, indices);
    if (indices.size() < 2) return;
    std::ranges::sort(indices, {}, [&](std::uint32_t index) {
        const std::uint32_t type = entries_[index].facts.type;
        return std::tuple(types[type].order, type, index);
    });
}

std::uint32_t Objects::changed_count() const {
    return std::transform_reduce(changed_.begin(), changed_.end(), 0U, std::plus(), [](std::uint64_t bits) {
        return static_cast<unsigned>(std::popcount(bits));
    });
}

void Objects::rewind(std::uint32_t serial) {
    visit_changed([&](const Entry& changed) {
        const std::uint32_t index = changed.state.handle.index;
        entries_[index].state = {
            changed.state.handle, changed.home, {}, {}, index < level_count_ ? 0U : gone};
        place(index);
    });
    std::ranges::fill(changed_, 0);
    entries_.resize(first_free_ = level_count_);
    serial_ = serial;
}

void Objects::restore(const ObjectState& state, const ObjectFacts& facts) {
    const std::uint32_t index = state.handle.index;
    grow_to(index + std::size_t{1});
    entries_[index].state = state;
    if (index >= level_count_) entries_[index].facts = facts;
    note_change(index);
}

}  // namespace gambol
