// The boxes in which a level changes a camera's properties.
#pragma once

#include <vector>

#include "camera/tuning.hpp"
#include "collision/box_tree.hpp"
#include "gambol/camera.hpp"

namespace gambol {

struct Volume {
    Pose pose;
    Vec3 half_size;
    int priority = 0;
    std::uint64_t age = 0;  ///< How many were added before it.
    double blend = 0;
    std::optional<Vec3> eye;
    std::vector<CameraChange> changes;
    std::uint32_t generation = 0;  ///< Odd while it lives.
    BoxTree::Proxy proxy = 0;
};

class Volumes {
public:
    /// The numbers of `settings` must have been checked, giving `pose`. Its changes are checked here.
    Result<CameraVolume> add(const CameraVolumeSettings& settings, const Pose& pose);
    void remove(CameraVolume volume);
    void shift(Vec3 offset);

    /// Null for no volume, and for one that was removed.
    const Volume* find(CameraVolume volume) const {
        const bool lives = volume.generation % 2 == 1 && volume.index < volumes_.size() &&
                           volumes_[volume.index].generation == volume.generation;
        return lives ? &volumes_[volume.index] : nullptr;
    }
    /// The one that counts at a point. `current` reaches further by `margin`, so that a subject at its edge
    /// does not flick the camera to and fro.
    CameraVolume at(Vec3 point, CameraVolume current, double margin) const;

private:
    std::vector<Volume> volumes_;
    std::vector<std::uint32_t> free_;
    BoxTree tree_;
    std::uint64_t added_ = 0;
};

}  // namespace gambol
