#include "world/movers.hpp"

#include <algorithm>
#include <bit>

#include "math/indices.hpp"
#include "world/platforms.hpp"

namespace gambol {
namespace {

/// Spreads the way to the host's pose evenly over the ticks that are left.
Pose next_pose(Course& course, const Pose& pose) {
    if (course.due > 1 + tick_rounding) {
        const double share = 1 / course.due--;
        return pose.rotation == course.goal.rotation
                   ? Pose{lerp(pose.position, course.goal.position, share), pose.rotation}
                   : interpolate(pose, course.goal, share);
    }
    return std::exchange(course, {}).goal;
}

}  // namespace

/// A teleport or a shift of the origin takes the whole motion along.
Pose Movers::Entry::pose_after(double seconds) const {
    Pose pose = platform_pose(motion->platform, {motion->pose.position, course.goal.rotation}, seconds);
    pose.position += course.goal.position - motion->pose.position;
    return pose;
}

void Movers::add(std::uint32_t index, const Platform& platform, std::uint64_t tick) {
    if (entries_.size() <= index) entries_.resize(index + 1);
    Entry& entry = entries_[index];
    entry = {{}, (*scene_)[index].pose, (*scene_)[index].layers, entry.active, nullptr};
    if (!platform.moves()) return;
    entry.motion = std::make_unique<const Mount>(Mount{entry.home, platform});
    set_off(index, entry.home, tick);
}

void Movers::set_off(std::uint32_t index, const Pose& start, std::uint64_t tick) {
    Entry& entry = entries_[index];
    entry.course = {Course::Mode::platform, start, tick};
    const Pose pose = entry.pose_after(0);
    scene_->set_poses(index, pose, pose);
    activate(index);
}

void Movers::remove(std::uint32_t index) {
    entries_[index].course = {};
    entries_[index].motion.reset();
    const auto place = std::ranges::lower_bound(changed_, index);
    if (place != changed_.end() && *place == index) changed_.erase(place);
}

void Movers::activate(std::uint32_t index) {
    if (!std::exchange(entries_[index].active, true)) active_.push_back(index);
    insert_in_order(changed_, index);
}

void Movers::send(std::uint32_t index, const Pose& goal) {
    entries_[index].course = {Course::Mode::posed, goal};
    activate(index);
}

void Movers::teleport(std::uint32_t index, const Pose& pose, std::uint64_t tick) {
    Course& course = entries_[index].course;
    if (course.mode == Course::Mode::platform) return set_off(index, pose, tick);
    course = {};
    scene_->set_poses(index, pose, pose);
    activate(index);
}

void Movers::set_layers(std::uint32_t index, Layers layers) {
    scene_->set_layers(index, layers);
    activate(index);
}

void Movers::shift(Vec3 offset) {
    for (Entry& entry : entries_) {
        entry.home.position += offset;
        if (entry.course.mode != Course::Mode::still) entry.course.goal.position += offset;
    }
}

void Movers::begin_frame(double ticks) {
    for (const std::uint32_t index : active_) {
        Course& course = entries_[index].course;
        if (course.mode == Course::Mode::posed && course.due == 0) course.due = ticks;
    }
}

void Movers::step_platform(std::uint32_t index, std::uint64_t tick, double rate) {
    const Entry& entry = entries_[index];
    const double ticks = static_cast<double>(tick) - static_cast<double>(entry.course.born);
    const Pose next = entry.pose_after(ticks / rate);
    const bool jumped = jumps(entry.motion->platform, (ticks - 1) / rate, ticks / rate);
    scene_->set_poses(index, jumped ? next : Pose((*scene_)[index].pose), next);
}

void Movers::step(std::uint64_t tick, double rate) {
    std::erase_if(active_, [&](std::uint32_t index) {
        Entry& entry = entries_[index];
        const Course::Mode mode = entry.course.mode;
        if (mode == Course::Mode::platform) {
            step_platform(index, tick, rate);
        } else if (scene_->holds(scene_->handle(index))) {
            const Pose pose = (*scene_)[index].pose;
            scene_->set_poses(index, pose,
                              mode == Course::Mode::posed ? next_pose(entry.course, pose) : pose);
        }
        entry.active = mode != Course::Mode::still;
        return !entry.active;
    });
}

void Movers::send_home_the_rest() {
    if (changed_ == changed_before_) return;
    for (const std::uint32_t index : changed_before_) {
        Entry& entry = entries_[index];
        if (entry.motion) insert_in_order(changed_, index);
        if (std::ranges::binary_search(changed_, index)) continue;
        entry.course = {};
        scene_->set_poses(index, entry.home, entry.home);
        scene_->set_layers(index, entry.home_layers);
    }
}

void Movers::restore(const Record& record) {
    const std::uint32_t index = record.body.index;
    Entry& entry = entries_[index];
    entry.course = record.course;
    // The snapshot may be of a world in which this body is a platform, though here it is not.
    if (entry.course.mode == Course::Mode::platform && !entry.motion) entry.course = {};
    // The scene passes over a pose that equals its own, but the hash tells the signs of zeros apart.
    const auto bits = [](const Pose& pose) { return std::bit_cast<std::array<std::uint64_t, 7>>(pose); };
    if (const Pose& now = (*scene_)[index].pose; now == record.pose && bits(now) != bits(record.pose))
        scene_->set_poses(index, {now.position + unit_y, now.rotation}, record.pose);
    scene_->set_poses(index, record.pose, record.pose);
    set_layers(index, static_cast<Layers>(record.layers));
}

void Movers::keep_active() {
    kept_.clear();
    for (const std::uint32_t index : active_) {
        if (scene_->holds(scene_->handle(index))) kept_.push_back({record(index), (*scene_)[index].previous});
    }
}

void Movers::restore_active() {
    for (const Kept& kept : kept_) {
        restore(kept.record);
        scene_->set_poses(kept.record.body.index, kept.previous, kept.record.pose);
    }
}

}  // namespace gambol
