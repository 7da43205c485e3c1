#include "camera/volumes.hpp"

#include "math/box.hpp"
#include "math/indices.hpp"

namespace gambol {
namespace {

bool holds(const Volume& volume, Vec3 point, double margin) {
    const Vec3 own = to_local(volume.pose, point);
    return contains(grown({-volume.half_size, volume.half_size}, margin), {own, own});
}

bool outranks(const Volume& one, const Volume& other) {
    return one.priority != other.priority ? one.priority > other.priority : one.age < other.age;
}

}  // namespace

Result<CameraVolume> Volumes::add(const CameraVolumeSettings& settings, const Pose& pose) {
    Volume volume{pose, settings.size / 2, settings.priority, added_, settings.blend, settings.eye, {}};
    for (const auto& [property, value] : settings.changes) {
        const Result<CameraChange> change = camera_change(property, value);
        if (!change) return change.error();
        volume.changes.push_back(*change);
    }
    const std::uint32_t index = take_place(volumes_, free_);
    ++added_;
    volume.generation = volumes_[index].generation + 1;
    volume.proxy = tree_.insert(
        moved(rotated({-volume.half_size, volume.half_size}, pose.rotation), pose.position), index);
    volumes_[index] = std::move(volume);
    return CameraVolume{index, volumes_[index].generation};
}

void Volumes::remove(CameraVolume volume) {
    tree_.remove(volumes_[volume.index].proxy);
    ++volumes_[volume.index].generation;
    free_.push_back(volume.index);
}

void Volumes::shift(Vec3 offset) {
    for (Volume& volume : volumes_) {
        volume.pose.position += offset;
        if (volume.eye) *volume.eye += offset;
    }
    tree_.shift(offset);
}

CameraVolume Volumes::at(Vec3 point, CameraVolume current, double margin) const {
    const Volume* best = find(current);
    if (best != nullptr && !holds(*best, point, margin)) best = nullptr;
    tree_.query(
        [&](const Box& bounds) {
            return contains(bounds, {point, point});
        },
        [&](std::uint32_t index) {
            const Volume& volume = volumes_[index];
            if ((best == nullptr || outranks(volume, *best)) && holds(volume, point, 0)) best = &volume;
        });
    if (best == nullptr) return {};
    return {static_cast<std::uint32_t>(best - volumes_.data()), best->generation};
}

}  // namespace gambol
