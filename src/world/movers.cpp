#include "world/movers.hpp"

#include <algorithm>

namespace gambol {
namespace {

Pose platform_pose(const Course& course, std::uint64_t tick, double rate) {
    const Platform& platform = course.platform;
    const double seconds = (static_cast<double>(tick) - static_cast<double>(course.born)) / rate;
    const double cycles = seconds / platform.period;
    const double phase = cycles - std::floor(cycles);
    Pose pose{course.goal.position + platform.travel * (2 * std::min(phase, 1 - phase)),
              course.goal.rotation};
    if (platform.spin != 0) pose.rotation = pose.rotation * rotation_about(unit_y, platform.spin * seconds);
    return pose;
}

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

void Movers::add(std::uint32_t index, const Platform& platform, std::uint64_t tick) {
    if (entries_.size() <= index) entries_.resize(index + 1);
    Entry& entry = entries_[index];
    entry = {{},
             (*scene_)[index].pose,
             (*scene_)[index].layers,
             platform.travel != Vec3{} || platform.spin != 0,
             entry.active};
    if (!entry.is_platform) return;
    entry.course = {Course::Mode::platform, platform, entry.home, tick};
    activate(index);
}

void Movers::remove(std::uint32_t index) {
    entries_[index].course = {};
    const auto place = std::ranges::lower_bound(changed_, index);
    if (place != changed_.end() && *place == index) changed_.erase(place);
}

void Movers::activate(std::uint32_t index) {
    if (!std::exchange(entries_[index].active, true)) active_.push_back(index);
    const auto place = std::ranges::lower_bound(changed_, index);
    if (place == changed_.end() || *place != index) changed_.insert(place, index);
}

void Movers::send(std::uint32_t index, const Pose& goal) {
    entries_[index].course = {Course::Mode::posed, {}, goal};
    activate(index);
}

void Movers::teleport(std::uint32_t index, const Pose& pose, std::uint64_t tick) {
    Course& course = entries_[index].course;
    course =
        course.mode == Course::Mode::platform ? Course{course.mode, course.platform, pose, tick} : Course{};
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

void Movers::step(std::uint64_t tick, double rate) {
    std::erase_if(active_, [&](std::uint32_t index) {
        Entry& entry = entries_[index];
        const Course::Mode mode = entry.course.mode;
        if (scene_->holds(scene_->handle(index))) {
            const Pose pose = (*scene_)[index].pose;
            const Pose next = mode == Course::Mode::platform ? platform_pose(entry.course, tick, rate)
                              : mode == Course::Mode::posed  ? next_pose(entry.course, pose)
                                                             : pose;
            scene_->set_poses(index, pose, next);
        }
        entry.active = mode != Course::Mode::still;
        return !entry.active;
    });
}

void Movers::rewind() {
    std::erase_if(changed_, [&](std::uint32_t index) {
        Entry& entry = entries_[index];
        if (entry.is_platform) return false;
        entry.course = {};
        scene_->set_poses(index, entry.home, entry.home);
        scene_->set_layers(index, entry.home_layers);
        return true;
    });
}

void Movers::restore(const Record& record) {
    const std::uint32_t index = record.body.index;
    entries_[index].course = record.course;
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
