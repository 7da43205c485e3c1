#include "character/objects.hpp"

#include <algorithm>
#include <numeric>

#include "math/box.hpp"
#include "math/poses.hpp"

namespace gambol {
namespace {

using enum ObjectState::Flag;

constexpr std::uint8_t in_mounted = 1, in_active = 2;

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
    return placed_in(scene_->space_of(entry.facts.carrier), own);
}

void Objects::place(std::uint32_t index) {
    const Entry& entry = entries_[index];
    const bool is_there = !entry.state.has(gone);
    const bool is_still = index < level_count_ && entry.facts.carrier == Body{} &&
                          entry.state.pose.position == entry.home.position;
    if (!is_there || !is_still) still_.remove(index);
    if (!is_there || is_still) moving_.remove(index);
    if (!is_there) return;
    (is_still ? still_ : moving_).put(index, spindle_of(entry.facts, world_pose(entry).position));
    const auto add_to = [&](std::vector<std::uint32_t>& list, std::uint8_t bit) {
        if ((listed_[index] & bit) == 0) list.push_back(index);
        listed_[index] |= bit;
    };
    if (entry.facts.carrier != Body{}) add_to(mounted_, in_mounted);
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

const std::vector<std::uint32_t>& Objects::mounted() {
    prune(mounted_, in_mounted, [](const Entry& entry) { return entry.facts.carrier != Body{}; });
    return mounted_;
}

void Objects::set_changed(std::uint32_t index, bool changed) {
    const std::uint64_t bit = std::uint64_t{1} << index % 64;
    changed_[index / 64] = changed ? changed_[index / 64] | bit : changed_[index / 64] & ~bit;
}

void Objects::note_change(std::uint32_t index) {
    // A later object that has gone leaves no trace, and its place is free.
    const bool freed = index >= level_count_ && entries_[index].state.has(gone);
    set_changed(index, !freed);
    if (freed) first_free_ = std::min<std::size_t>(first_free_, index);
    place(index);
}

void Objects::set_mark(std::uint32_t index, bool is_marked) {
    Entry& entry = entries_[index];
    entry.state.set(marked, is_marked);
    const bool as_added = index < level_count_ && entry.state.flags == 0 && entry.state.pose == entry.home &&
                          entry.state.velocity == Vec3{} && entry.state.holder == Character{};
    set_changed(index, !as_added);
}

Object Objects::add(const ObjectFacts& facts, const Pose& pose, bool of_the_level) {
    if (of_the_level && entries_.size() == level_count_) {
        const Object handle{static_cast<std::uint32_t>(level_count_++), 1};
        grow_to(level_count_);
        reserve_for_characters(most_characters_);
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
    for (const std::uint32_t index : mounted()) {
        if (entries_[index].is_carried()) place(index);
    }
}

void Objects::drop_from(Body carrier) {
    const Pose space = scene_->space_of(carrier);
    for (const std::uint32_t index : mounted()) {
        Entry& entry = entries_[index];
        if (entry.facts.carrier != carrier) continue;
        entry.state.pose = world_pose(entry);
        entry.home = placed_in(space, entry.home);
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

void Objects::reserve_for_characters(std::size_t count) {
    most_characters_ = count;
    if (level_count_ > 0) caches_.resize(count);
}

void Objects::find_near(Character character, const Spindle& spindle, Vec3 up,
                        std::vector<std::uint32_t>& indices) const {
    if (!still_.empty()) still_.find(spindle, up, caches_[character.index], indices);
    if (!moving_.empty()) moving_.find(spindle, up, indices);
    if (indices.size() < 2) return;
    std::ranges::sort(indices, {}, [&](std::uint32_t index) {
        const std::uint32_t type = entries_[index].facts.type;
        return std::tuple(types[type].order, type, index);
    });
}

std::uint32_t Objects::changed_count() const {
    return std::transform_reduce(changed_.begin(), changed_.end(), 0U, std::plus(), [](std::uint64_t bits) {
        return bits == 0 ? 0 : static_cast<unsigned>(std::popcount(bits));
    });
}

void Objects::forget_changes(std::uint32_t serial) {
    changed_before_.swap(changed_);
    changed_.assign(changed_before_.size(), 0);
    for (std::size_t index = level_count_; index < entries_.size(); ++index)
        moving_.remove(static_cast<std::uint32_t>(index));
    entries_.resize(first_free_ = level_count_);
    serial_ = serial;
}

void Objects::send_home_the_rest() {
    for (std::size_t word = 0; word < changed_before_.size(); ++word) {
        for_each_bit(word, changed_before_[word] & ~changed_[word], [&](std::uint32_t index) {
            if (index >= level_count_) return;
            entries_[index].state = {entries_[index].state.handle, entries_[index].home, {}};
            place(index);
        });
    }
}

void Objects::restore(const ObjectState& state, const ObjectFacts& facts) {
    const std::uint32_t index = state.handle.index;
    if (index >= level_count_) {
        grow_to(index + std::size_t{1});
        entries_[index].facts = facts;
    }
    // Most of what a rollback restores is as it was.
    if (std::exchange(entries_[index].state, state) == state && index < level_count_)
        return set_changed(index, true);
    note_change(index);
}

}  // namespace gambol
