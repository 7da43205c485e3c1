// The cameras of a world, and what each follows.
#pragma once

#include <memory>
#include <vector>

#include "camera/camera.hpp"
#include "character/character.hpp"

namespace gambol {

struct CameraEntry {
    CameraData data;
    Camera handle;
    Character followed;  ///< The default handle, while it follows `subject`.
    Target subject;

    void shift(Vec3 offset) {
        data.shift(offset);
        if (followed == Character{}) subject.feet += offset;
    }
};

class Cameras {
public:
    CameraEntry& add();
    void remove(CameraEntry& camera);
    CameraEntry* find(Camera camera) const {
        CameraEntry* entry = camera.index < entries_.size() ? entries_[camera.index].get() : nullptr;
        return entry != nullptr && entry->handle == camera ? entry : nullptr;
    }
    /// The camera that follows the character of this index, if one does.
    CameraEntry* of(std::size_t character) const {
        return character < by_character_.size() ? by_character_[character] : nullptr;
    }
    /// By index; null where one was removed.
    const std::vector<std::unique_ptr<CameraEntry>>& all() const { return entries_; }
    bool any_follows_a_character() const { return attached_ > 0; }
    bool any_follows_the_host() const { return entries_.size() - free_.size() > attached_; }

    /// No other camera may be following the character.
    void attach(CameraEntry& camera, const CharacterData& character);
    void detach(CameraEntry& camera);

    Volumes volumes;

private:
    std::vector<std::unique_ptr<CameraEntry>> entries_;
    std::vector<std::uint32_t> generations_, free_;
    std::vector<CameraEntry*> by_character_;
    std::size_t attached_ = 0;
};

/// Its `camera` module's properties as they are now, or the defaults.
CameraTuning camera_tuning(const CharacterData& character);

/// Fills in what a lean or a side-on game changes.
void adapt_target(Target& target, const CharacterData& character);

GAMBOL_INLINE Target target_of(const CharacterData& character) {
    const CharacterState& state = character.state;
    Vec3 up = turned(state.frame, unit_y);
    Target target{.feet = state.placement.position,
                  .velocity = turned(state.frame, state.kinematics.velocity),
                  .up = up,
                  .body_up = up,
                  .frame = state.frame,
                  .facing = state.kinematics.facing,
                  .height = character.motor().height,
                  .body_height = character.height(),
                  .layers = state.collides_with,
                  .grounded = state.placement.grounded(),
                  .buried = state.has(CharacterState::pinned)};
    if (character.leans || character.program->side_view) adapt_target(target, character);
    return target;
}

}  // namespace gambol
