#include "world/hosted_bodies.hpp"

#include <algorithm>
#include <bit>

#include "math/box.hpp"

namespace gambol {
namespace {

/// Cells of 64 m: a crowd asks the host a few questions, and none is about much more than its characters
/// reach.
constexpr double cells_per_metre = 1.0 / 64;

/// No body that is moving, and not being put somewhere, doubles its speed and gains this many m/s at once.
constexpr double most_sudden_speed = 60;

std::uint32_t index_of(const HostRecord& record) { return record.nature.id.index; }

HostRecord record_of(const HostBody& body) {
    const auto word = [](auto value) { return static_cast<std::uint16_t>(value); };
    return {{body.id, body.bounds.low, body.bounds.high, body.conveyor, body.mass, body.bounce, body.layers,
             body.label.tag, word(body.label.surface), word(body.label.one_way), word(body.label.see_through),
             word(body.has_face_labels)},
            body.pose};
}

HostBody body_in(const HostRecord& record) {
    const HostRecord::Nature& nature = record.nature;
    return {nature.id,
            record.pose,
            {nature.low, nature.high},
            0,
            nature.layers,
            {static_cast<Surface>(nature.surface), nature.one_way != 0, nature.see_through != 0, nature.tag},
            nature.has_face_labels != 0,
            nature.mass,
            nature.conveyor,
            nature.bounce};
}

const HostRecord* find(std::span<const HostRecord> records, std::uint32_t index) {
    const auto found = std::ranges::lower_bound(records, index, {}, index_of);
    return found != records.end() && index_of(*found) == index ? &*found : nullptr;
}

}  // namespace

bool are_usable(std::span<const HostRecord> records) {
    const auto is_usable = [](const HostRecord& record) {
        HostBody body = body_in(record);
        return static_cast<bool>(make_usable(body));
    };
    return std::ranges::all_of(records, is_usable) &&
           std::ranges::adjacent_find(records, std::ranges::greater_equal{}, index_of) == records.end();
}

bool is_among(std::span<const HostRecord> records, Body body) {
    const HostRecord* found = find(records, host_id(body).index);
    return found != nullptr && body_of(found->nature.id) == body;
}

void HostedBodies::begin_watch(std::size_t most_boxes) {
    regions_.clear();
    regions_.reserve(most_boxes);
    region_slots_.assign(std::bit_ceil(2 * most_boxes), 0);
}

void HostedBodies::watch(const Box& box) {
    const Cell cell = cell_of(box.low, cells_per_metre);
    // The grid's own hash puts a row's cells side by side, where they would run into other rows.
    constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15U;
    for (std::uint64_t slot = hash_of(cell) * scatter >> 32;; ++slot) {
        std::uint32_t& place = region_slots_[static_cast<std::size_t>(slot) & (region_slots_.size() - 1)];
        if (place == 0) {
            regions_.push_back({cell, box});
            place = static_cast<std::uint32_t>(regions_.size());
        }
        if (Region& region = regions_[place - 1]; region.cell == cell) {
            region.box = merged(region.box, box);
            return;
        }
    }
}

void HostedBodies::refresh(double seconds) {
    found_.clear();
    for (const Region& region : regions_) find_in(region.box);
    sort_found();
    notice_teleports(seconds);
    become(found_);
}

/// An engine tells only where a body is. One that has been put there must carry and sweep nothing, so it is
/// forgotten, and comes back as a new one.
void HostedBodies::notice_teleports(double seconds) {
    for (HostRecord& record : found_) {
        const HostRecord* known = find(records_, index_of(record));
        if (known == nullptr || !(known->nature.id == record.nature.id)) continue;
        const double distance = length(record.pose.position - known->pose.position);
        record.stride = distance > 0 ? distance : known->stride;
        if (distance <= 2 * known->stride + most_sudden_speed * seconds) continue;
        remove(*known);
        records_.erase(records_.begin() + (known - records_.data()));
    }
}

void HostedBodies::admit(const Box& box) {
    found_.clear();
    find_in(box);
    std::erase_if(found_,
                  [&](const HostRecord& record) { return find(records_, index_of(record)) != nullptr; });
    if (found_.empty()) return;
    found_.insert(found_.end(), records_.begin(), records_.end());
    sort_found();
    become(found_);
}

/// Those that the host gives beyond the box are left out, since another engine might not give them.
void HostedBodies::find_in(const Box& box) {
    SinkOf sink(std::type_identity<HostBody>{}, [&](HostBody body) {
        if (Status usable = make_usable(body); !usable) {
            if (fault_) fault_ = std::move(usable);
        } else if (body.layers != 0 && overlaps(box_at(body.bounds, body.pose), box)) {
            found_.push_back(record_of(body));
            if (const Body known = body_of(body.id); scene_->holds(known))
                scene_->set_stamp(known.index, body.stamp);
        }
    });
    host_->find_bodies(box, sink);
}

void HostedBodies::sort_found() {
    std::ranges::sort(found_, {}, index_of);
    // Clang 14 cannot compile std::ranges::unique.
    const auto same = [](const HostRecord& a, const HostRecord& b) { return index_of(a) == index_of(b); };
    found_.erase(std::unique(found_.begin(), found_.end(), same), found_.end());
}

void HostedBodies::become(std::span<const HostRecord> wanted) {
    auto old = records_.begin();
    for (const HostRecord& record : wanted) {
        for (; old != records_.end() && index_of(*old) < index_of(record); ++old) remove(*old);
        const HostRecord* known =
            old != records_.end() && index_of(*old) == index_of(record) ? &*old++ : nullptr;
        if (known != nullptr && known->nature.id == record.nature.id) {
            update(*known, record);
            continue;
        }
        if (known != nullptr) remove(*known);
        add(record);
    }
    for (; old != records_.end(); ++old) remove(*old);
    records_.assign(wanted.begin(), wanted.end());
}

void HostedBodies::update(const HostRecord& known, const HostRecord& record) {
    const std::uint32_t index = body_of(record.nature.id).index;
    Pose last_goal = known.pose;
    if (!(known.nature == record.nature)) {
        last_goal = (*scene_)[index].pose;
        remove(known);
        add({record.nature, last_goal});
    }
    if (!(last_goal == record.pose)) movers_->send(index, record.pose);
}

void HostedBodies::restore(std::vector<HostRecord> saved, Vec3 shift) {
    for (HostRecord& record : saved) {
        if (shift != Vec3{}) record.pose.position += shift;
    }
    // One that has never left its place stays, so that it spoils no character's cache.
    std::erase_if(records_, [&](const HostRecord& record) {
        const HostRecord* same = find(saved, index_of(record));
        const bool stays = same != nullptr && same->pose == record.pose &&
                           !std::ranges::binary_search(movers_->changed(), body_of(record.nature.id).index);
        if (!stays) remove(record);
        return !stays;
    });
    become(saved);
}

void HostedBodies::shift(Vec3 offset) {
    for (HostRecord& record : records_) record.pose.position += offset;
}

void HostedBodies::add(const HostRecord& record) {
    scene_->add(body_in(record));
    movers_->add(body_of(record.nature.id).index, {}, 0);
}

void HostedBodies::remove(const HostRecord& record) {
    movers_->remove(body_of(record.nature.id).index);
    scene_->remove(body_of(record.nature.id).index);
}

void HostedBodies::pass_on(Event& push, double pace, double rate) {
    auto place =
        std::ranges::lower_bound(pushes_, push.body.index, {}, &std::pair<std::uint32_t, Vec3>::first);
    if (place == pushes_.end() || place->first != push.body.index)
        place = pushes_.insert(place, {push.body.index, {}});
    const SceneBody& body = (*scene_)[push.body.index];
    const double speed = dot(body.pose.position - body.previous.position, push.direction) * rate;
    const double allowed =
        std::max(push.value, body.mass * (pace - speed)) - dot(place->second, push.direction);
    push.value = std::clamp(allowed, 0.0, push.value);
    place->second += push.direction * push.value;
    if (push.value > 0) host_->push(host_id(push.body), push.position, push.direction * push.value);
}

}  // namespace gambol
